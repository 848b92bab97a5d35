#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/stop.hpp>

namespace games {

namespace {

using Clock = std::chrono::steady_clock;

constexpr auto poll_interval = std::chrono::milliseconds(20);
constexpr double longest_wait_seconds = 1e9;  // More would overflow the clock's ticks.

}  // namespace

struct Stop::Shared {
  std::atomic<bool> is_set = false;
  std::shared_ptr<Shared> parent;
  std::optional<Clock::time_point> deadline;
  std::function<bool()> poll;
  std::thread::id polling_thread;
  Clock::time_point next_poll;

  bool poll_requests_stop() {
    if (!poll || std::this_thread::get_id() != polling_thread) return false;
    const auto now = Clock::now();
    if (now < next_poll) return false;
    next_poll = now + poll_interval;
    return poll();
  }

  bool requested() {
    if (is_set.load(std::memory_order_relaxed)) return true;
    const bool fires = (parent && parent->requested()) || (deadline && Clock::now() >= *deadline) ||
                       poll_requests_stop();
    if (fires) is_set.store(true, std::memory_order_relaxed);
    return fires;
  }
};

Stop::Stop() : shared_(std::make_shared<Shared>()) {}

void Stop::request() const { shared_->is_set.store(true, std::memory_order_relaxed); }

bool Stop::requested() const { return shared_->requested(); }

void Stop::check() const {
  if (requested()) throw Stopped();
}

Stop Stop::after(std::optional<double> seconds) const {
  Stop child;
  child.shared_->parent = shared_;
  if (seconds) {
    const std::chrono::duration<double> wait(*seconds > 0 ? std::min(*seconds, longest_wait_seconds)
                                                          : 0);
    child.shared_->deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
  }
  return child;
}

Stop Stop::polling(std::function<bool()> poll) const {
  Stop child = after(std::nullopt);
  child.shared_->poll = std::move(poll);
  child.shared_->polling_thread = std::this_thread::get_id();
  child.shared_->next_poll = Clock::now() + poll_interval;
  return child;
}

}  // namespace games
