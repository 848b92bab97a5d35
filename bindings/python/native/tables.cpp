#include <pybind11/stl/filesystem.h>

#include <games/engines/sixteen_soldiers/tables.hpp>

#include "support.hpp"

namespace games::python {

namespace {

using namespace sixteen_soldiers;
using Path = std::filesystem::path;

TableProgress wrap_progress(const py::function& listener) {
  return [&listener](const std::string& part, double done) {
    const WithGil gil;
    call(listener, part, done);
  };
}

/// pybind11 cannot hold a `shared_ptr<const T>`. The cast is safe, as `Tables` is immutable.
std::shared_ptr<Tables> without_const(const std::shared_ptr<const Tables>& tables) {
  return std::const_pointer_cast<Tables>(tables);
}

std::shared_ptr<Tables> build(const Path& folder, int pieces, bool compulsory,
                              const std::optional<py::str>& part, std::optional<int> threads,
                              const py::function& listener, const std::optional<Stop>& user_stop) {
  const auto name = part ? std::optional(to_text(*part)) : std::nullopt;
  const Capture capture = compulsory ? Capture::compulsory : Capture::optional;
  return without_const(interruptible(user_stop, [&](const Stop& stop) {
    return Tables::build(folder, {pieces, capture, name, threads, wrap_progress(listener), stop});
  }));
}

std::shared_ptr<Tables> open_folder(const Path& folder, const std::optional<Stop>& user_stop) {
  return without_const(
      interruptible(user_stop, [&](const Stop& stop) { return Tables::open(folder, stop); }));
}

std::uint64_t verify(const Tables& tables, std::optional<int> threads, const py::function& listener,
                     const std::optional<Stop>& user_stop) {
  return interruptible(user_stop, [&](const Stop& stop) {
    return tables.verify({threads, wrap_progress(listener), stop});
  });
}

py::list statistics(const Tables& tables, const std::optional<Stop>& user_stop) {
  py::list rows;
  for (const auto& row :
       interruptible(user_stop, [&](const Stop& stop) { return tables.statistics(stop); })) {
    rows.append(py::make_tuple(row.own, row.enemy, row.won, row.drawn, row.lost, row.longest_win,
                               row.longest_win_from, row.longest_quiet));
  }
  return rows;
}

}  // namespace

void bind_tables(py::module_& module) {
  py::class_<Tables, EndgameTables, std::shared_ptr<Tables>>(module, "SoldiersTables")
      .def_static("build", build)
      .def_static("open", open_folder)
      .def_static("parts_for", Tables::parts_for)
      .def("folder", [](const Tables& tables) { return Path(tables.folder()); })
      .def("compulsory",
           [](const Tables& tables) { return tables.capture() == Capture::compulsory; })
      .def("pieces", &Tables::pieces)
      .def("parts", &Tables::parts)
      .def("verify", verify)
      .def("statistics", statistics);
}

}  // namespace games::python
