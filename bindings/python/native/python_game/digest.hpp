#pragma once

// A hash of a Python state. Python's own will not do for a transposition table: -1 and -2 hash
// alike, large integers wrap round, and strings hash differently in each process.

#include <cstddef>
#include <cstdint>

#include "../gil.hpp"

namespace games::python {

struct Digest {
  std::uint64_t hash = 0;
  std::size_t bytes = 0;  ///< An estimate of the memory that the value takes.
  /// It holds only tuples, frozensets, numbers, texts and None, so it cannot change.
  bool is_plain = true;
};

/// Equal values have equal digests. Raises Python's `TypeError` for a value with no hash.
Digest digest_of(py::handle value);

}  // namespace games::python
