// Both sides of UGI.

#include <pybind11/stl/filesystem.h>

#include <games/runtime/engine.hpp>
#include <games/runtime/program.hpp>
#include <games/runtime/ugi.hpp>

#include "player.hpp"
#include "support.hpp"

namespace games::python {

namespace {

Program make_program(std::vector<std::string> command, bool is_uci, const py::dict& options,
                     std::optional<double> seconds, std::optional<std::uint64_t> nodes,
                     std::optional<int> depth, double startup, double timeout,
                     const std::optional<std::filesystem::path>& log, std::string preamble) {
  ProgramSettings settings{is_uci ? Protocol::uci : Protocol::ugi,
                           {},
                           seconds,
                           nodes,
                           depth,
                           startup,
                           timeout,
                           log,
                           std::move(preamble)};
  const Options values = to_options(options);
  for (const auto& item : options) {
    const std::string name = to_text(py::str(item.first));
    settings.options.emplace_back(name, values.at(name));
  }
  return Program(std::move(command), std::move(settings));
}

/// The player is an `Engine`, or the `make` of a `PythonPlayer`.
void serve(const py::str& name, const py::dict& options, const py::object& player, int input,
           int output) {
  UgiSettings settings{.options = to_options(options), .input = input, .output = output};
  const bool is_engine = py::isinstance<Engine>(player);
  if (is_engine) settings.engine = player.cast<const Engine&>().settings();
  std::optional<py::error_already_set> fatal;
  try {
    interruptible({}, [&, game = to_text(name), games = registry()](const Stop& stop) {
      settings.stop = stop;
      if (is_engine) return serve_ugi(game, settings, games);
      serve_ugi(game, PythonPlayer(player, stop, fatal), settings, games);
    });
  } catch (const Stopped&) {
    if (fatal) throw *std::move(fatal);
    throw;
  }
}

}  // namespace

void bind_protocol(py::module_& module) {
  // A program is not thread-safe, so the Python class locks around `choose` and `close`. Matches
  // are copied under the GIL, and read without it.
  py::class_<Program>(module, "Program")
      .def(py::init(&make_program), py::arg("command"), py::kw_only(), py::arg("is_uci") = false,
           py::arg("options") = py::dict(), py::arg("seconds") = py::none(),
           py::arg("nodes") = py::none(), py::arg("depth") = py::none(), py::arg("startup"),
           py::arg("timeout"), py::arg("log"), py::arg("preamble") = py::bytes())
      .def("for_run",
           [](const Program& program, Match view, const std::optional<Stop>& user_stop) {
             return interruptible(user_stop,
                                  [&](const Stop& stop) { return program.for_run(view, stop); });
           })
      .def("choose",
           [](Program& program, Match match, const std::optional<Stop>& user_stop) {
             return interruptible(user_stop,
                                  [&](const Stop& stop) { return program.choose(match, stop); });
           })
      .def("close", [](Program& program) {
        const WithoutGil unlocked;
        program.close();
      });

  module.def("serve_ugi", serve);
}

}  // namespace games::python
