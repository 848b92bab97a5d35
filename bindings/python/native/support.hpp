#pragma once

#include <Python.h>

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <games/core/error.hpp>
#include <games/core/stop.hpp>
#include <games/runtime/registry.hpp>

#include "gil.hpp"

namespace games::python {

void bind_match(py::module_& module);
void bind_engine(py::module_& module);
void bind_arena(py::module_& module);

/// The six games, and those that extensions added. Touch it only with the GIL held.
Registry& registry();

/// UTF-8, with anything that has no such form replaced.
std::string to_text(const py::str& text);

/// Raises `InvalidOption` for a value that is no flag, integer, text or list of those.
Options to_options(const py::dict& options);

/// Watches for Ctrl-C while the GIL is released, and keeps the exception until the work has ended.
class Interrupts {
 public:
  explicit Interrupts(const std::optional<Stop>& outer);
  Interrupts(const Interrupts&) = delete;
  Interrupts& operator=(const Interrupts&) = delete;
  ~Interrupts() = default;

  const Stop& stop() const { return stop_; }
  void raise_if_interrupted();

 private:
  bool poll();

  std::optional<py::error_already_set> pending_;
  std::optional<bool> on_main_thread_;
  Stop stop_;
};

/// Runs `work(stop)` without the GIL. Ctrl-C, or `outer`, fires the stop. Whatever `work` reads
/// must be immutable or a copy, as other Python threads run meanwhile.
template <class Work>
auto interruptible(const std::optional<Stop>& outer, const Work& work) {
  Interrupts interrupts(outer);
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

/// A list of `convert(item)`, which may be long.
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
