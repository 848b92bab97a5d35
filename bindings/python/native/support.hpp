#pragma once

#include <Python.h>

#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <games/core/error.hpp>
#include <games/core/stop.hpp>
#include <games/runtime/registry.hpp>

namespace games::python {

namespace py = pybind11;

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
    auto result = [&] {
      const py::gil_scoped_release release;
      return work(interrupts.stop());
    }();
    interrupts.raise_if_interrupted();
    return result;
  } catch (const Error&) {
    interrupts.raise_if_interrupted();
    throw;
  }
}

}  // namespace games::python
