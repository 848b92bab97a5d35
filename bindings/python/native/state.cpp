// The base of `sixgames.State`. A recursion in Python calls it at every node, so it is written
// against the C API: a call through pybind11 would take longer than the move itself.

#include <array>
#include <new>

#include <games/runtime/match.hpp>

#include "python_game/entry.hpp"
#include "python_game/state_store.hpp"
#include "support.hpp"

namespace games::python {

namespace {

struct StateObject {
  PyObject head;
  MatchState state;
};

PyTypeObject* state_base = nullptr;

const MatchState& state_in(PyObject* object) {
  return reinterpret_cast<StateObject*>(object)->state;
}

const MatchState& checked_state(const py::handle& object) {
  if (PyObject_TypeCheck(object.ptr(), state_base) == 0) throw py::type_error("expected a State");
  return state_in(object.ptr());
}

py::object new_state(PyTypeObject* type, MatchState state) {
  if (PyType_IsSubtype(type, state_base) == 0) throw py::type_error("expected the class State");
  PyObject* object = type->tp_alloc(type, 0);
  if (object == nullptr) throw py::error_already_set();
  new (&reinterpret_cast<StateObject*>(object)->state) MatchState(std::move(state));
  return py::reinterpret_steal<py::object>(object);
}

void delete_state(PyObject* object) {
  PyTypeObject* type = Py_TYPE(object);
  reinterpret_cast<StateObject*>(object)->state.~MatchState();
  type->tp_free(object);
  Py_DECREF(type);
}

/// Returns the work's result as a new reference, or null with Python's error set.
template <class Work>
PyObject* result_of(const Work& work) {
  try {
    return work().release().ptr();
  } catch (const std::exception&) {
    py::detail::try_translate_exceptions();
  } catch (const RulesException&) {
    py::detail::try_translate_exceptions();
  }
  return nullptr;
}

PyObject* state_legal_moves(PyObject* self, PyObject*) {
  return result_of([&] { return py::cast(state_in(self).legal_moves()); });
}

PyObject* state_after(PyObject* self, PyObject* move) {
  return result_of([&] {
    if (PyUnicode_CheckExact(move) && PyUnicode_IS_ASCII(move)) {
      const std::string_view text(static_cast<const char*>(PyUnicode_DATA(move)),
                                  PyUnicode_GET_LENGTH(move));
      return new_state(Py_TYPE(self), state_in(self).after(text));
    }
    const py::str text =
        call(py::module_::import("sixgames._checks").attr("move_text"), py::handle(move));
    return new_state(Py_TYPE(self), state_in(self).after(to_text(text)));
  });
}

template <auto Member>
PyObject* state_property(PyObject* self, void*) {
  return result_of([&] { return py::cast((state_in(self).*Member)()); });
}

Py_hash_t hash_state(PyObject* self) { return static_cast<Py_hash_t>(state_in(self).hash() >> 1); }

PyObject* compare_states(PyObject* self, PyObject* other, int operation) {
  if ((operation != Py_EQ && operation != Py_NE) || PyObject_TypeCheck(other, state_base) == 0) {
    Py_RETURN_NOTIMPLEMENTED;
  }
  return result_of(
      [&] { return py::bool_((state_in(self) == state_in(other)) == (operation == Py_EQ)); });
}

py::object make_state_base() {
  static std::array<PyMethodDef, 3> methods = {{
      {"legal_moves", state_legal_moves, METH_NOARGS,
       "legal_moves($self, /)\n--\n\nThe legal moves, as text. There are none once the game is "
       "over."},
      {"after", state_after, METH_O,
       "after($self, move, /)\n--\n\nThe state after a move. Raises `IllegalMove`, which says "
       "why."},
      {},
  }};
  static std::array<PyGetSetDef, 4> properties = {{
      {"to_move", state_property<&MatchState::to_move>, nullptr, "The player to move, 0 or 1.",
       nullptr},
      {"is_over", state_property<&MatchState::is_over>, nullptr, "Whether no move is left.",
       nullptr},
      {"winner", state_property<&MatchState::winner>, nullptr,
       "0 or 1; None for a draw, or while play goes on.", nullptr},
      {},
  }};
  static std::array<PyType_Slot, 6> slots = {{
      {Py_tp_dealloc, reinterpret_cast<void*>(delete_state)},
      {Py_tp_hash, reinterpret_cast<void*>(hash_state)},
      {Py_tp_richcompare, reinterpret_cast<void*>(compare_states)},
      {Py_tp_methods, methods.data()},
      {Py_tp_getset, properties.data()},
      {},
  }};
  static PyType_Spec specification = {
      "sixgames._native.StateBase", sizeof(StateObject), 0,
      Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots.data()};
  auto type = py::reinterpret_steal<py::object>(PyType_FromSpec(&specification));
  if (!type) throw py::error_already_set();
  return type;
}

PyTypeObject* type_in(const py::type& type) { return reinterpret_cast<PyTypeObject*>(type.ptr()); }

}  // namespace

void bind_state(py::module_& module) {
  module.attr("StateBase") = make_state_base();
  state_base = reinterpret_cast<PyTypeObject*>(module.attr("StateBase").ptr());

  module.def("state_of", [](const py::type& type, const Match& match) {
    return new_state(type_in(type), match.state());
  });
  module.def("parse_state", [](const py::object& like, const py::str& text, Player viewer,
                               std::optional<Player> winner) {
    return new_state(Py_TYPE(like.ptr()), detail::ViewText::parse_state(
                                              checked_state(like), to_text(text), viewer, winner));
  });
  module.def("state_with_value", [](const py::object& like, const py::object& value) {
    return new_state(Py_TYPE(like.ptr()), with_python_value(checked_state(like), value));
  });

  const auto define = [&module](const char* name, auto function) {
    module.def(name,
               [function](const py::object& state) { return function(checked_state(state)); });
  };
  define("state_name", [](const MatchState& state) { return state.name(); });
  define("state_options", [](const MatchState& state) { return from_options(state.options()); });
  define("state_position", std::mem_fn(&MatchState::position));
  define("state_viewer", std::mem_fn(&MatchState::viewer));
  define("state_match", std::mem_fn(&MatchState::to_match));
  define("state_pieces", [](const MatchState& state) { return from_pieces(state.pieces()); });
  define("state_counts", [](const MatchState& state) {
    py::dict counts;
    for (const auto& [name, values] : state.counts())
      counts[py::str(name)] = py::tuple(py::cast(values));
    return counts;
  });
  define("state_value", [](const MatchState& state) {
    const auto* stored = state.get_if<PythonState>();
    return stored != nullptr ? py::make_tuple(py::handle(stored->record().value)) : py::tuple();
  });
  module.def("describe_move", [](const py::object& state, const py::str& move) {
    const auto [origin, target, taken, cells] = checked_state(state).describe(to_text(move));
    return py::make_tuple(origin, target, taken, py::tuple(py::cast(cells)));
  });
}

}  // namespace games::python
