#include "gil.hpp"

#include <unistd.h>

namespace games::python {

namespace {

[[noreturn]] void sleep_for_ever() {
  while (true) ::pause();
}

/// `c_call` throws nothing, so only Python's ending of the thread can leave it early. Inlined into
/// a destructor, that would abort before the guard had its turn.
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

py::object call_with_tuple(py::handle function, const py::tuple& arguments) {
  PyObject* result = nullptr;
  return_or_sleep([&] { result = PyObject_CallObject(function.ptr(), arguments.ptr()); });
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

}  // namespace games::python
