import signal


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and the tests of it would then wait for ever.
    signal.signal(signal.SIGINT, signal.default_int_handler)
