"""The library's errors. The native module raises these by name."""


class Error(Exception):
    """The base of every error that sixgames raises. A call that raises changes nothing."""


class IllegalMove(Error, ValueError):
    """A move that the rules do not allow here, or text that is no move."""


class ParseError(Error, ValueError):
    """A position, puzzle, record or table that cannot be read."""


class InvalidOption(Error, ValueError):
    """An unknown game or option, or a value that the option does not take."""


class Contradiction(Error, ValueError):
    """Clues that no layout of ships fits."""


class TooLarge(Error, ValueError):
    """A job past one of the library's limits of size or memory."""


class FileError(Error, OSError):
    """A file that the system would not read or write. `errno` has its reason, if it gave one."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.args, {**vars(self), "errno": self.errno}


class FileMissing(FileError, FileNotFoundError):
    """A file or folder that does not exist."""


class Stopped(Error):
    """Work that was cancelled through a `Stop`, and has no partial answer to give."""


# Tracebacks and pickles name them as users do.
for _error in (Error, *Error.__subclasses__(), FileMissing):
    _error.__module__ = "sixgames"
