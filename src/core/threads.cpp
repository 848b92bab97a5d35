#include <algorithm>
#include <chrono>
#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/core/threads.hpp>

namespace games::detail {

int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return std::clamp(CPU_COUNT(&allowed), 1, max_threads);
  }
#endif
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
}

void check_thread_count(int threads) {
  if (threads < 1 || threads > max_threads) {
    throw InvalidOption(concat("threads must be from 1 to ", max_threads, ", not ", threads));
  }
}

void run_on_threads(int threads, const Stop& stop,
                    const std::function<void(int, const Stop&)>& work) {
  if (threads == 1) return work(0, stop);

  const Stop shared = stop.after(std::nullopt);
  std::mutex failure_mutex;
  std::exception_ptr failure;
  const auto guarded = [&](const auto& task) {
    try {
      task();
    } catch (...) {
      const std::scoped_lock lock(failure_mutex);
      if (!failure) failure = std::current_exception();
      shared.request();
    }
  };

  std::vector<std::future<void>> others;
  others.reserve(threads);
  try {
    for (int index = 1; index < threads; ++index) {
      others.push_back(
          std::async(std::launch::async, [&, index] { guarded([&] { work(index, shared); }); }));
    }
  } catch (const std::system_error& error) {
    shared.request();
    throw TooLarge(concat("the system would not start ", threads, " threads: ", error.what()));
  }
  guarded([&] { work(0, shared); });
  for (auto& other : others) {
    // Only this thread runs the `Stop::polling` callback, so it keeps polling while it waits.
    while (other.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
      guarded([&] { shared.requested(); });
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace games::detail
