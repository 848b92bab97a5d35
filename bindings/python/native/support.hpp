#pragma once

#include <Python.h>

#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <games/core/error.hpp>
#include <games/core/stop.hpp>
#include <games/runtime/registry.hpp>

#include "gil.hpp"

namespace games::python {

// `bind_NAME` is defined in NAME.cpp, and adds that file's classes and functions to the module.
void bind_match(py::module_& module);
void bind_registry(py::module_& module);
void bind_engine(py::module_& module);
void bind_solve(py::module_& module);
void bind_tournament(py::module_& module);
void bind_protocol(py::module_& module);
void bind_battleship(py::module_& module);
void bind_pictures(py::module_& module);
void bind_sitting(py::module_& module);
void bind_tables(py::module_& module);
void bind_wythoff(py::module_& module);
void bind_paratrooper(py::module_& module);
void bind_learning(py::module_& module);
void bind_training(py::module_& module);
void bind_state(py::module_& module);
void bind_trace(py::module_& module);
void bind_review(py::module_& module);
void bind_python_game(py::module_& module);  ///< In python_game/entry.cpp.

/// An exception from the methods of a game in Python. It is no `std::exception`, so that nothing on
/// its way back to Python takes it for a player's fault.
struct RulesException {
  py::error_already_set error;
};

/// The built-in games, and those that extensions have registered. Use it only with the GIL held.
Registry& registry();

/// Encodes as UTF-8. Lone surrogates, which cannot be encoded, become `?`.
std::string to_text(const py::str& text);

inline std::optional<std::string> to_optional_text(const std::optional<py::str>& text) {
  return text ? std::optional(to_text(*text)) : std::nullopt;
}

/// Raises `InvalidOption` for an integer that is out of range, or a list that is too long.
Options to_options(const py::dict& options);

py::dict from_options(const Options& values);
py::dict from_pieces(const std::vector<Stack>& stacks);

/// Adapts a Python function from a view to a score. It is empty if there is none.
std::function<double(const Match&)> to_evaluation(const std::optional<py::function>& evaluate);

using ChancesRow = std::tuple<double, double, double>;

inline ChancesRow from_chances(const Chances& chances) {
  return {chances.win, chances.draw, chances.loss};
}
inline Chances to_chances(const ChancesRow& row) { return {get<0>(row), get<1>(row), get<2>(row)}; }

/// An analysis as plain tuples, and back.
py::tuple from_analysis(const Analysis& found);
Analysis to_analysis(const py::handle& row);

/// Watches for Ctrl-C while the GIL is released, and keeps the exception until the work has ended.
class Interrupts {
 public:
  explicit Interrupts(const std::optional<Stop>& user_stop);
  Interrupts(const Interrupts&) = delete;
  Interrupts& operator=(const Interrupts&) = delete;
  ~Interrupts() = default;

  const Stop& stop() const { return stop_; }
  void raise_if_interrupted();

  /// Whether Ctrl-C has come. After its first call, this takes the GIL only on the main thread.
  bool poll();

 private:
  std::optional<py::error_already_set> pending_;
  std::optional<bool> on_main_thread_;
  Stop stop_;
};

/// Runs `work(stop)` without the GIL. `stop` is requested on Ctrl-C, or when `user_stop` is. Other
/// Python threads run meanwhile, so `work` may read only immutable data or its own copies.
template <class Work>
auto interruptible(const std::optional<Stop>& user_stop, const Work& work) {
  Interrupts interrupts(user_stop);
  try {
    const auto run = [&] {
      const WithoutGil unlocked;
      return detail::across_modules([&] { return work(interrupts.stop()); });
    };
    if constexpr (std::is_void_v<decltype(run())>) {
      run();
      interrupts.raise_if_interrupted();
    } else {
      auto result = run();
      interrupts.raise_if_interrupted();
      return result;
    }
  } catch (const Error&) {
    interrupts.raise_if_interrupted();
    throw;
  }
}

/// Lets Ctrl-C end a long loop that holds the GIL.
inline void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

/// Builds a list of `convert(item)`. It checks for Ctrl-C after each, as the range may be long.
template <class Range, class Convert = std::identity>
py::list to_list(const Range& items, const Convert& convert = {}) {
  py::list list;
  for (const auto& item : items) {
    list.append(convert(item));
    check_signals();
  }
  return list;
}

}  // namespace games::python
