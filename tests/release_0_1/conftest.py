import pytest

from .stored import FILES


@pytest.fixture
def in_files(monkeypatch):
    """For commands and pickles that name the release's files by relative paths."""
    monkeypatch.chdir(FILES)
