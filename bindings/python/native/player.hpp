#pragma once

#include <memory>
#include <optional>
#include <string>

#include <games/runtime/match.hpp>

#include "support.hpp"

namespace games::python {

/// Adapts a Python player to C++. `make(seed)` returns a function from a view and a stop to a move.
/// Both are called with the GIL, which the caller need not hold.
class PythonPlayer {
 public:
  /// An exception such as `KeyboardInterrupt` is no fault of the player's. It requests the stop,
  /// and is kept in `fatal`. All the arguments must outlive the player and its copies.
  PythonPlayer(py::handle make, const Stop& stop, std::optional<py::error_already_set>& fatal)
      : make_(make), stop_(stop), fatal_(fatal) {}

  PythonPlayer reseeded(std::uint64_t seed) const {
    PythonPlayer player = *this;
    run([&] {
      player.choose_ = shared_across_threads(std::make_unique<py::object>(call(make_, seed)));
    });
    return player;
  }

  std::string choose(const Match& view, const Stop& stop) const {
    std::string move;
    run([&] { move = to_text(call(*choose_, view, stop)); });
    return move;
  }

 private:
  template <class Work>
  void run(const Work& work) const {
    const WithGil gil;
    try {
      work();
    } catch (const py::error_already_set& error) {
      if (error.matches(PyExc_Exception) || error.matches(PyExc_SystemExit)) {
        const py::object describe = py::module_::import("sixgames._players").attr("failure_text");
        throw Error(
            to_text(call(describe, error.value(), error.trace() ? error.trace() : py::none())));
      }
      fatal_ = error;
      stop_.request();
      throw Stopped();
    }
  }

  py::handle make_;
  const Stop& stop_;
  std::optional<py::error_already_set>& fatal_;
  std::shared_ptr<py::object> choose_;
};

}  // namespace games::python
