#include "digest.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <string_view>
#include <unordered_map>

#include <games/core/random.hpp>

namespace games::python {

namespace {

/// What is known of a class that is not built in.
struct ClassFacts {
  py::object type;        ///< Held, so that its address is not used again.
  py::object attributes;  ///< The names of those that its equality compares, or None.
  std::size_t bytes = 0;  ///< Of an object, as last measured.
  std::uint32_t seen = 0;
};

py::object digest_helper(const char* name) {
  return py::module_::import("sixgames._game_values").attr(name);
}

ClassFacts& facts_about(PyTypeObject* type) {
  // It is never destroyed, since by then the interpreter would be gone.
  static auto& known = *new std::unordered_map<PyTypeObject*, ClassFacts>();
  if (const auto found = known.find(type); found != known.end()) return found->second;
  const auto held = py::reinterpret_borrow<py::object>(reinterpret_cast<PyObject*>(type));
  return known.try_emplace(type, ClassFacts{held, call(digest_helper("compared_attributes"), held)})
      .first->second;
}

class Digester {
 public:
  Digest run(PyObject* value) && {
    digest_.hash = hash_of(visit(value, 0));
    return digest_;
  }

 private:
  enum Kind : std::uint64_t { none = 0x1234'5678'9ABC'DEF1, sequence, text, big_integer, set };

  static constexpr int max_depth = 200;

  static std::uint64_t mixed(std::uint64_t hash, std::uint64_t item) {
    return detail::folded_product(hash ^ 0xA076'1D64'78BD'642F, item ^ 0xE703'7ED1'A0B4'28DB);
  }

  /// Whether its class hashes and compares as `base` does, as a named tuple's does.
  static bool behaves_as(PyObject* value, PyTypeObject& base) {
    const PyTypeObject* type = Py_TYPE(value);
    return type->tp_hash == base.tp_hash && type->tp_richcompare == base.tp_richcompare;
  }

  std::uint64_t visit(PyObject* value, int depth) {
    if (behaves_as(value, PyLong_Type)) return of_integer(value);
    if (value == Py_None) return none;
    if (behaves_as(value, PyUnicode_Type)) {
      return of_bytes(PyUnicode_DATA(value), PyUnicode_GET_LENGTH(value) * PyUnicode_KIND(value));
    }
    if (behaves_as(value, PyBytes_Type)) {
      return ~of_bytes(PyBytes_AS_STRING(value), PyBytes_GET_SIZE(value));
    }
    if (depth < max_depth && behaves_as(value, PyTuple_Type)) return of_tuple(value, depth + 1);
    if (depth < max_depth && behaves_as(value, PyFrozenSet_Type)) return of_set(value, depth + 1);
    if (behaves_as(value, PyFloat_Type)) return of_float(PyFloat_AS_DOUBLE(value));
    return of_object(value, depth + 1);
  }

  std::uint64_t of_integer(PyObject* value) {
    int overflow = 0;
    const long long number = PyLong_AsLongLongAndOverflow(value, &overflow);
    if (overflow == 0) {
      if (number < -5 || number > 256) digest_.bytes += 32;  // Python shares the others.
      return static_cast<std::uint64_t>(number);
    }
    const py::object higher = py::handle(value) >> py::int_(64);
    digest_.bytes += 16;
    return mixed(mixed(big_integer, PyLong_AsUnsignedLongLongMask(value)),
                 of_integer(higher.ptr()));
  }

  std::uint64_t of_float(double number) {
    digest_.bytes += 32;
    const bool is_whole = std::abs(number) < 0x1p63 && number == std::trunc(number);
    return is_whole ? static_cast<std::uint64_t>(static_cast<long long>(number))
                    : std::bit_cast<std::uint64_t>(number);
  }

  std::uint64_t of_bytes(const void* data, std::size_t size) {
    if (size > 1) digest_.bytes += 64 + size;
    std::uint64_t hash = text + (size << 8);
    for (std::size_t at = 0; at < size; at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const char*>(data) + at, std::min<std::size_t>(8, size - at));
      hash = mixed(hash, word);
    }
    return hash;
  }

  std::uint64_t of_tuple(PyObject* value, int depth) {
    const Py_ssize_t size = PyTuple_GET_SIZE(value);
    digest_.bytes += 56 + 8 * size;
    std::uint64_t hash = sequence + (size << 8);
    for (Py_ssize_t i = 0; i < size; ++i)
      hash = mixed(hash, visit(PyTuple_GET_ITEM(value, i), depth));
    return hash;
  }

  std::uint64_t of_set(PyObject* value, int depth) {
    digest_.bytes += 224 + 64 * PySet_GET_SIZE(value);
    std::uint64_t sum = set;
    for (const py::handle item : py::handle(value)) sum += hash_of(visit(item.ptr(), depth));
    return sum;
  }

  /// A dataclass or an enum is taken apart. For any other object there is only its own hash.
  std::uint64_t of_object(PyObject* value, int depth) {
    digest_.is_plain = false;
    const Py_hash_t own = PyObject_Hash(value);
    if (own == -1) throw py::error_already_set();
    // NumPy's numbers equal Python's, so they must have the same digest.
    if (depth < max_depth && std::string_view(Py_TYPE(value)->tp_name).starts_with("numpy.") &&
        py::hasattr(value, "item")) {
      return visit(call(py::getattr(value, "item")).ptr(), depth);
    }
    ClassFacts& facts = facts_about(Py_TYPE(value));
    if (facts.attributes.is_none() || depth >= max_depth) {
      constexpr std::uint32_t measured_once_in = 1024;
      if (facts.seen++ % measured_once_in == 0) {
        facts.bytes = call(digest_helper("deep_size"), py::handle(value)).cast<std::size_t>();
      }
      digest_.bytes += facts.bytes;
      return static_cast<std::uint64_t>(own);
    }
    digest_.bytes += 160;
    std::uint64_t hash = sequence;
    for (const py::handle name : facts.attributes) {
      hash = mixed(hash, visit(py::getattr(value, name).ptr(), depth));
    }
    return hash;
  }

  Digest digest_;
};

}  // namespace

Digest digest_of(py::handle value) { return Digester().run(value.ptr()); }

}  // namespace games::python
