#include <algorithm>
#include <cmath>
#include <new>
#include <string>

#include <pybind11/stl/filesystem.h>

#include <games/core/text.hpp>
#include <games/version.hpp>

#include "core/files.hpp"
#include "support.hpp"

namespace games::python {

namespace {

void raise(const char* type, const std::string& message, std::error_code cause = {}) {
  const auto text = py::reinterpret_steal<py::object>(
      PyUnicode_DecodeUTF8(message.data(), std::ssize(message), "replace"));
  const py::object kind = py::module_::import("sixgames._errors").attr(type);
  const py::object error = call(kind, text);
  if (cause) error.attr("errno") = cause.value();
  py::set_error(kind, error);
}

void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param)
  try {
    if (thrown) detail::across_modules([&] { std::rethrow_exception(thrown); });
  } catch (RulesException& from_game) {
    from_game.error.restore();
  } catch (const IllegalMove& error) {
    raise("IllegalMove", error.what());
  } catch (const ParseError& error) {
    raise("ParseError", error.what());
  } catch (const InvalidOption& error) {
    raise("InvalidOption", error.what());
  } catch (const Contradiction& error) {
    raise("Contradiction", error.what());
  } catch (const TooLarge& error) {
    raise("TooLarge", error.what());
  } catch (const FileMissing& error) {
    raise("FileMissing", error.what(), error.code);
  } catch (const FileError& error) {
    raise("FileError", error.what(), error.code);
  } catch (const Stopped& error) {
    raise("Stopped", error.what());
  } catch (const Error& error) {
    raise("Error", error.what());
  } catch (const std::bad_alloc&) {
    raise("TooLarge", "there is not enough memory for this");
  }
}

/// `depth` is the number of lists that enclose the value.
OptionValue to_option(const std::string& name, py::handle value, int depth) {
  if (value.is_none()) return {};
  if (py::isinstance<py::bool_>(value)) return value.cast<bool>();
  if (py::isinstance<py::str>(value)) return to_text(py::str(value));
  if (py::isinstance<py::float_>(value)) {
    // Whole floats are accepted, since pandas often stores integers as floats. From 2^53 on, a
    // float may already have been rounded.
    const auto number = value.cast<double>();
    if (std::abs(number) < 0x1p53 && number == std::trunc(number))
      return static_cast<std::int64_t>(number);
  }
  if (py::isinstance<py::int_>(value)) {
    int overflow = 0;
    const std::int64_t number = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
    if (overflow != 0) throw InvalidOption(detail::concat(detail::quote(name), " is out of range"));
    return number;
  }
  if (py::hasattr(value, "tolist")) return to_option(name, value.attr("tolist")(), depth);  // NumPy
  const bool is_list =
      depth == 0
          ? py::isinstance<py::sequence>(value) && !py::isinstance<py::bytes>(value)
          : depth == 1 && (py::isinstance<py::list>(value) || py::isinstance<py::tuple>(value));
  if (is_list) {
    OptionValue::List items;
    for (const py::handle item : value) {
      if (items.size() == 1000)
        throw InvalidOption(detail::concat(detail::quote(name), " is too long a list"));
      items.push_back(to_option(name, item, depth + 1));
    }
    if (depth == 0) return items;
    // A nested list, such as a fleet's ships, is joined into one string with spaces.
    std::vector<std::string> words(items.size());
    std::ranges::transform(items, words.begin(), &OptionValue::to_string);
    return detail::join(words, " ");
  }
  // Any other object, such as a `Fleet`, is passed as its `str`. The game validates the text.
  return to_text(py::str(value));
}

}  // namespace

Registry& registry() {
  static Registry games = Registry::builtin();
  return games;
}

std::string to_text(const py::str& text) {
  return text.attr("encode")("utf-8", "replace").cast<std::string>();
}

Options to_options(const py::dict& options) {
  Options converted;
  for (const auto& [key, value] : options) {
    const std::string name = to_text(py::str(key));
    converted[name] = to_option(name, value, 0);
  }
  return converted;
}

Interrupts::Interrupts(const std::optional<Stop>& user_stop)
    : stop_(user_stop.value_or(Stop()).polling([this] { return poll(); })) {}

bool Interrupts::poll() {
  // Python handles signals only on the main thread, so other threads need not take the GIL.
  if (on_main_thread_ == false) return false;
  const WithGil gil;
  if (PyErr_CheckSignals() != 0) return pending_.emplace(), true;
  try {
    if (!on_main_thread_) {
      const py::object ident =
          call(py::module_::import("threading").attr("main_thread")).attr("ident");
      on_main_thread_ = ident.cast<unsigned long>() == PyThread_get_thread_ident();
    }
  } catch (const py::error_already_set& error) {
    pending_ = error;
  }
  return pending_.has_value();
}

void Interrupts::raise_if_interrupted() {
  if (pending_) throw *std::exchange(pending_, std::nullopt);
}

}  // namespace games::python

PYBIND11_MODULE(_native, module) {
  using namespace games::python;
  py::register_local_exception_translator(translate);
  module.attr("version") = GAMES_VERSION;

  py::class_<games::Stop>(module, "Stop")
      .def(py::init())
      .def("request", &games::Stop::request)
      .def("requested", &games::Stop::requested);

  module.def("write_file", [](const std::filesystem::path& path, std::string_view bytes) {
    interruptible({}, [&](const games::Stop& stop) {
      games::detail::write_file_atomically(path, bytes, stop);
    });
  });

  bind_match(module);
  bind_state(module);
  bind_registry(module);
  bind_python_game(module);
  bind_training(module);
  bind_engine(module);
  bind_trace(module);
  bind_review(module);
  bind_tournament(module);
  bind_protocol(module);
  bind_battleship(module);
  bind_pictures(module);
  bind_sitting(module);
  bind_tables(module);
  bind_wythoff(module);
  bind_solve(module);
  bind_paratrooper(module);
  bind_learning(module);
}
