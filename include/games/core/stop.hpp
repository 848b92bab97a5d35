#pragma once

#include <functional>
#include <memory>
#include <optional>

namespace games {

/// Cancels long work. Copies share one flag, and any thread may raise it.
class Stop {
 public:
  Stop();

  void request() const;

  /// Costs up to a look at the clock: ask about once a millisecond, not at every node.
  bool requested() const;

  /// Raises `Stopped` if a stop was requested.
  void check() const;

  /// A stop that fires when this one does, or `seconds` from now. Requesting it leaves this one be.
  Stop after(std::optional<double> seconds) const;

  /// A stop that fires when this one does, or when `poll` returns true. `poll` runs on the
  /// calling thread only, about fifty times a second: it is how a host looks for Ctrl-C.
  Stop polling(std::function<bool()> poll) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace games
