#include "state_store.hpp"

#include <deque>

namespace games::python {

namespace {

class StateStore {
 public:
  /// It is never destroyed, since by then the interpreter would be gone.
  static StateStore& instance() {
    static auto& store = *new StateStore();
    return store;
  }

  StateRecord*& bucket(std::uint64_t key) { return buckets_[key & (buckets_.size() - 1)]; }
  std::uint64_t added() const { return added_; }

  PythonState add(StateRecord* record) {
    if (++size_ > buckets_.size()) resize(2 * buckets_.size());
    // The high half is never 0, which stands for no state.
    record->id = (++added_ % UINT32_MAX + 1) << 32 | static_cast<std::uint32_t>(record->digest);
    record->next_in_bucket = std::exchange(bucket(record->id), record);
    return use(record);
  }

  void remove(const StateRecord* record) {
    StateRecord** link = &bucket(record->id);
    while (*link != record) link = &(*link)->next_in_bucket;
    *link = record->next_in_bucket;
    if (--size_ < buckets_.size() / 16 && buckets_.size() > min_buckets)
      resize(buckets_.size() / 8);
  }

  /// Keeps the record alive for a while. The cache drops records by the clock algorithm.
  PythonState use(StateRecord* record) {
    PythonState state(record);
    record->was_used_again = record->is_cached;
    if (record->is_cached) return state;
    record->is_cached = true;
    cached_bytes_ += record->bytes;
    cache_.push_back(state);
    while (cached_bytes_ > cache_bytes) {
      PythonState oldest = std::move(cache_.front());
      cache_.pop_front();
      if (std::exchange(oldest.record().was_used_again, false)) {
        cache_.push_back(std::move(oldest));
      } else {
        oldest.record().is_cached = false;
        cached_bytes_ -= oldest.record().bytes;
      }
    }
    return state;
  }

 private:
  static constexpr std::size_t cache_bytes = 4 << 20;
  static constexpr std::size_t min_buckets = 1 << 12;

  void resize(std::size_t count) {
    for (StateRecord* record : std::exchange(buckets_, std::vector<StateRecord*>(count))) {
      while (record != nullptr) {
        StateRecord* next = record->next_in_bucket;
        record->next_in_bucket = std::exchange(bucket(record->id), record);
        record = next;
      }
    }
  }

  std::vector<StateRecord*> buckets_ = std::vector<StateRecord*>(min_buckets);
  std::size_t size_ = 0;
  std::uint64_t added_ = 0;
  std::deque<PythonState> cache_;
  std::size_t cached_bytes_ = 0;
};

}  // namespace

// The last reference is dropped under the GIL, since a look-up could otherwise revive the record.
void PythonState::release(StateRecord* record) {
  for (std::uint32_t count = record->references.load(); count > 1;) {
    if (record->references.compare_exchange_weak(count, count - 1)) return;
  }
  if (Py_IsInitialized() == 0) return;
  const WithGil gil;
  if (record->references.fetch_sub(1) > 1) return;
  StateStore::instance().remove(record);
  Py_DECREF(record->value);
  delete record;
}

PythonState state_store::find(std::uint64_t id) {
  StateStore& store = StateStore::instance();
  StateRecord* record = store.bucket(id);
  while (record != nullptr && record->id != id) record = record->next_in_bucket;
  return record != nullptr ? store.use(record) : PythonState();
}

state_store::Search state_store::find_equal(std::uint32_t game, std::uint64_t digest,
                                            py::handle value) {
  StateStore& store = StateStore::instance();
  Search search{.added_before = store.added()};
  std::vector<PythonState> candidates;
  for (StateRecord* record = store.bucket(digest); record != nullptr;
       record = record->next_in_bucket) {
    if (record->digest == digest && record->game == game) candidates.emplace_back(record);
  }
  for (const PythonState& candidate : candidates) {
    if (value.equal(py::handle(candidate.record().value))) return {store.use(&candidate.record())};
    search.met_other_with_digest = true;
  }
  return search;
}

std::uint64_t state_store::records_added() { return StateStore::instance().added(); }

PythonState state_store::add(std::unique_ptr<StateRecord> record) {
  Py_INCREF(record->value);
  return StateStore::instance().add(record.release());
}

}  // namespace games::python
