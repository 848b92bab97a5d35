import signal

import pytest

from sixgames._registration import forget_python_games


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and the tests of it would then wait for ever.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def only_the_six_games():
    yield
    forget_python_games()
