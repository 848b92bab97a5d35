#pragma once

// During interpreter shutdown, Python terminates any daemon thread that asks for the GIL by
// unwinding its stack. With pybind11's own GIL guards and calls, that aborts the process. These
// replacements block the thread for ever instead.

#include <Python.h>

#include <initializer_list>
#include <memory>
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

/// A faster `call`, for arguments that are Python objects already.
py::object call_directly(py::handle function, std::initializer_list<PyObject*> arguments);

/// An object that any thread may copy and drop, with or without the GIL.
template <class T>
std::shared_ptr<T> shared_across_threads(std::unique_ptr<T> holds_python_objects) {
  return {holds_python_objects.release(), [](T* object) {
            if (Py_IsInitialized() == 0) return;  // It has outlived the interpreter.
            const WithGil gil;
            delete object;
          }};
}

/// Calls a Python function. The GIL must be held.
template <class... Arguments>
py::object call(py::handle function, Arguments&&... arguments) {
  return call_with_tuple(function, py::make_tuple(std::forward<Arguments>(arguments)...));
}

}  // namespace games::python
