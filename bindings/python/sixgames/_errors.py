"""The library's errors. The native module raises these by name."""


class Error(Exception):
    """The base of every error that sixgames raises. A call that raises changes nothing."""


class IllegalMove(Error, ValueError):
    """A move that the rules do not allow here, or text that cannot be parsed as a move."""


class ParseError(Error, ValueError):
    """A position, puzzle, record or table that cannot be read."""


class InvalidOption(Error, ValueError):
    """An unknown game or option, or a value that the option does not take."""


class Contradiction(Error, ValueError):
    """Clues that no layout of ships fits."""


class TooLarge(Error, ValueError):
    """A request that exceeds one of the library's limits on size or memory."""


class FileError(Error, OSError):
    """A file that could not be read or written. `errno` has the error code, if there is one."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.args, {**vars(self), "errno": self.errno}


class FileMissing(FileError, FileNotFoundError):
    """A file or folder that does not exist."""


class Stopped(Error):
    """Work that was cancelled through a `Stop`, and has no partial answer to give."""


# This makes tracebacks and pickles use the public names, such as `sixgames.Error`.
for _error in (Error, *Error.__subclasses__(), FileMissing):
    _error.__module__ = "sixgames"
