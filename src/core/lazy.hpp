#pragma once

#include <atomic>
#include <memory>

namespace games::detail {

/// Lock-free lazy initialisation: returns the object in `slot`, and calls `make()` if there is none
/// or `is_usable` rejects it.
///
/// A local static holds a lock while it is initialised, so a child forked meanwhile would deadlock.
/// Here each thread that finds no object makes one, and the first to finish wins. The object is
/// never destroyed, since a thread may still use it while the program exits.
template <class T, class Make, class IsUsable>
T& lazily_made(std::atomic<T*>& slot, const Make& make, const IsUsable& is_usable) {
  T* found = slot.load();
  if (found != nullptr && is_usable(*found)) return *found;
  std::unique_ptr<T> made = make();
  return slot.compare_exchange_strong(found, made.get()) ? *made.release() : *found;
}

template <class T, class Make>
T& lazily_made(std::atomic<T*>& slot, const Make& make) {
  return lazily_made(slot, make, [](const T&) { return true; });
}

}  // namespace games::detail
