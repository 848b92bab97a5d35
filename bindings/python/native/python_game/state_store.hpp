#pragma once

// The states of games in Python. Equal states share one record, which holds all that the game has
// said of them, so a search calls Python only for a position that is new. A record lives while a
// search or a match refers to it, or while it is among the few megabytes that were last used.

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <games/core/game.hpp>

#include "digest.hpp"

namespace games::python {

/// The key of a move's text.
enum class PythonMove : std::uint32_t {};

struct StateRecord {
  /// Only `move` may be read without the GIL.
  struct Edge {
    PythonMove move{};
    std::int32_t taken = -1;  ///< Until it is asked for.
    std::uint64_t child = 0;  ///< The `id` of the next state, which may no longer live.
  };

  // These never change, so any thread may read them.
  std::vector<Edge> edges{};
  PyObject* value = nullptr;
  std::uint64_t digest = 0;
  std::uint64_t hash = 0;  ///< The digest, unless different states have been seen to share one.
  std::uint64_t id = 0;    ///< No other record has had it. Its low half is the digest's.
  std::uint32_t game = 0;
  std::uint32_t bytes = 0;
  std::int8_t mover = 0;
  std::int8_t winner = -1;
  bool is_plain = true;

  // These need the GIL.
  bool was_used_again = false;
  bool is_cached = false;
  std::uint32_t last_edge = 0;  ///< The last that was looked up.
  StateRecord* next_in_bucket = nullptr;

  std::atomic<std::uint32_t> references = 0;
};

/// A counted reference to a record. Any thread may copy and drop one.
class PythonState {
 public:
  PythonState() = default;
  explicit PythonState(StateRecord* record) : record_(record) {
    if (record_ != nullptr) record_->references.fetch_add(1, std::memory_order_relaxed);
  }
  PythonState(const PythonState& other) : PythonState(other.record_) {}
  PythonState(PythonState&& other) noexcept : record_(std::exchange(other.record_, nullptr)) {}
  PythonState& operator=(PythonState other) noexcept {
    return std::swap(record_, other.record_), *this;
  }
  ~PythonState() {
    if (record_ != nullptr) release(record_);
  }

  explicit operator bool() const { return record_ != nullptr; }
  StateRecord& record() const { return *record_; }
  std::size_t heap_bytes() const { return record_ != nullptr ? record_->bytes : 0; }

  bool operator==(const PythonState&) const = default;

 private:
  static void release(StateRecord* record);

  StateRecord* record_ = nullptr;
};

/// All of these need the GIL.
namespace state_store {

/// Empty if the record no longer lives.
PythonState find(std::uint64_t id);

struct Search {
  PythonState found{};
  bool met_other_with_digest = false;
  std::uint64_t added_before = 0;  ///< How many records had been added when it began.
};

/// Compares values in Python, so other threads may add records meanwhile.
Search find_equal(std::uint32_t game, std::uint64_t digest, py::handle value);
std::uint64_t records_added();

/// Takes a record that has no `id` yet, and keeps its value alive.
PythonState add(std::unique_ptr<StateRecord> record);

}  // namespace state_store

}  // namespace games::python
