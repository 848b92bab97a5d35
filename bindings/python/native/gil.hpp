#pragma once

// During interpreter shutdown, Python terminates any daemon thread that asks for the GIL by
// unwinding its stack. With pybind11's own GIL guards and calls, that aborts the process. These
// replacements block the thread for ever instead.

#include <Python.h>

#include <utility>

#include <pybind11/pybind11.h>

namespace games::python {

namespace py = pybind11;

class WithoutGil {
 public:
  WithoutGil() : thread_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* thread_;
};

class WithGil {
 public:
  WithGil();
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_{};
};

py::object call_with_tuple(py::handle function, const py::tuple& arguments);

/// Calls a Python function. The GIL must be held.
template <class... Arguments>
py::object call(py::handle function, Arguments&&... arguments) {
  return call_with_tuple(function, py::make_tuple(std::forward<Arguments>(arguments)...));
}

}  // namespace games::python
