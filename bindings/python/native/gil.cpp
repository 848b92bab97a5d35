#include "gil.hpp"

#include <unistd.h>

namespace games::python {

namespace {

[[noreturn]] void sleep_for_ever() {
  while (true) ::pause();
}

/// Runs `c_call`, and blocks for ever if Python terminates the thread inside it. A call to Python's
/// C API throws nothing, so the stack can unwind only for that reason. This must not be inlined: in
/// a `noexcept` destructor, unwinding would abort the process before the guard ran.
template <class Call>
[[gnu::noinline]] void return_or_sleep(const Call& c_call) {
  struct Guard {
    bool has_returned = false;
    ~Guard() {
      if (!has_returned) sleep_for_ever();
    }
  } guard;
  c_call();
  guard.has_returned = true;
}

}  // namespace

WithoutGil::~WithoutGil() {
  return_or_sleep([this] { PyEval_RestoreThread(thread_); });
}

WithGil::WithGil() {
  if (Py_IsInitialized() == 0 && PyGILState_GetThisThreadState() == nullptr) sleep_for_ever();
  return_or_sleep([this] { state_ = PyGILState_Ensure(); });
}

py::object call_directly(py::handle function, std::initializer_list<PyObject*> arguments) {
  PyObject* result = nullptr;
  return_or_sleep([&] {
    result = PyObject_Vectorcall(function.ptr(), arguments.begin(), arguments.size(), nullptr);
  });
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

py::object call_with_tuple(py::handle function, const py::tuple& arguments) {
  PyObject* result = nullptr;
  return_or_sleep([&] { result = PyObject_CallObject(function.ptr(), arguments.ptr()); });
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

}  // namespace games::python
