#pragma once

#include <functional>

#include <games/core/stop.hpp>

namespace games::detail {

inline constexpr int max_threads = 256;

/// The cores that this process may use.
int core_count();

/// Raises `InvalidOption` unless 1 <= threads <= max_threads.
void check_thread_count(int threads);

/// Runs `work(index, stop)` for each index below `threads`, index 0 on the calling thread, and
/// waits for all. The first exception stops the other threads and is rethrown here.
void run_on_threads(int threads, const Stop& stop,
                    const std::function<void(int, const Stop&)>& work);

}  // namespace games::detail
