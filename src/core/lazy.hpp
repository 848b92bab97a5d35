#pragma once

#include <atomic>
#include <memory>

namespace games::detail {

/// The object in `slot`, which `make()` gives on first use, or again if `is_usable` refuses it.
///
/// A local static would lock while it is made, and a child that is forked meanwhile would wait for
/// ever. Here each thread that finds none makes one, and the first to finish wins. The object is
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
