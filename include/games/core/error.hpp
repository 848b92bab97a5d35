#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

namespace games {

/// The base of every error that the library raises. A call that raises changes nothing.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A move that the rules do not allow here, or text that cannot be parsed as a move.
struct IllegalMove : Error {
  using Error::Error;
};

/// A position, puzzle, record or table that cannot be read.
struct ParseError : Error {
  using Error::Error;
};

/// An unknown game or option, or a value that the option does not take.
struct InvalidOption : Error {
  using Error::Error;
};

/// Clues that no layout of ships fits.
struct Contradiction : Error {
  using Error::Error;
};

/// A request that exceeds one of the library's limits on size or memory.
struct TooLarge : Error {
  using Error::Error;
};

/// A file that could not be read or written.
struct FileError : Error {
  using Error::Error;
  FileError(const std::string& message, std::error_code cause) : Error(message), code(cause) {}

  std::error_code code{};  ///< The operating system's error code, if there is one.
};

/// A file or folder that does not exist.
struct FileMissing : FileError {
  using FileError::FileError;
};

/// Work that was cancelled through a `Stop` and has no partial answer to give.
struct Stopped : Error {
  Stopped() : Error("stopped on request") {}
};

namespace detail {

void rethrow_if_from_another_module(const std::exception& error);

/// Runs code that may belong to a game in another shared library, such as a Python extension.
/// libc++ compares `type_info` by address, so that library's exceptions would match no `catch`
/// here. They are rethrown as this library's own types.
template <class Call>
decltype(auto) across_modules(const Call& call) {
  try {
    return call();
  } catch (const std::exception& error) {
    rethrow_if_from_another_module(error);
    throw;
  }
}

}  // namespace detail

}  // namespace games
