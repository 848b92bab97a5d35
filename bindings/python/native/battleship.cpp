#include <pybind11/stl/filesystem.h>

#include <games/runtime/battleship.hpp>

#include "battleship/geometry.hpp"
#include "runtime/games/battleship_options.hpp"
#include "support.hpp"

namespace games::python {

namespace {

using battleship::Fleet;
using battleship::Puzzle;
using detail::battleship::cell_names;
using OptionalStop = const std::optional<Stop>&;
using Seed = std::optional<std::uint64_t>;

std::vector<std::string> difficulties() { return {"easy", "medium", "hard"}; }

battleship::Options sea_options(const py::dict& options) {
  OptionReader reader(to_options(options));
  auto sea = detail::read_battleship_options(reader);
  reader.refuse_unread();
  return sea;
}

/// Wraps a member function of `Puzzle` so that it runs without the GIL, and Ctrl-C can stop it. Its
/// last parameter, the `Stop`, becomes optional.
template <class... Arguments>
auto stoppable(auto member) {
  return [member](const Puzzle& puzzle, Arguments... arguments, OptionalStop user_stop) {
    return interruptible(user_stop,
                         [&](const Stop& stop) { return (puzzle.*member)(arguments..., stop); });
  };
}

std::vector<std::string> marks_of(const Puzzle& puzzle) {
  const auto& clues = puzzle.clues();
  std::vector<std::string> rows(clues.height);
  for (const int cell : detail::battleship::rectangle(clues.width, clues.height)) {
    rows[battleship::row_of(cell)] += static_cast<char>(clues.marks.at(cell));
  }
  return rows;
}

py::list steps_of(const Puzzle& puzzle, OptionalStop user_stop) {
  py::list steps;
  for (const auto& step : stoppable (&Puzzle::explain)(puzzle, user_stop)) {
    steps.append(py::make_tuple(step.cells, step.ships,
                                difficulties()[static_cast<int>(step.difficulty)], step.text));
  }
  return steps;
}

Puzzle generate(Seed seed, const py::dict& choices, const py::dict& options,
                OptionalStop user_stop) {
  OptionReader reader(to_options(choices));
  const auto clues =
      static_cast<battleship::ClueKind>(reader.choice("clues", {"numbers", "tallies"}));
  const auto difficulty =
      static_cast<battleship::Difficulty>(reader.choice("difficulty", difficulties()));
  return interruptible(user_stop, [&, sea = sea_options(options)](const Stop& stop) {
    return battleship::generate(seed, clues, difficulty, sea, stop);
  });
}

}  // namespace

void bind_battleship(py::module_& module) {
  py::class_<Fleet>(module, "Fleet")
      .def(py::init([](const py::str& text) { return Fleet::parse(to_text(text)); }))
      .def("text", &Fleet::to_string)
      .def("ships", [](const Fleet& fleet) {
        py::list ships;
        for (const auto& ship : fleet.ships()) ships.append(cell_names(ship));
        return ships;
      });

  // A puzzle is immutable, so threads may share one without the GIL.
  py::class_<Puzzle>(module, "Puzzle")
      .def_static("parse", [](const py::bytes& bytes) { return Puzzle::parse(bytes); })
      .def_static("load",
                  [](const std::filesystem::path& path) {
                    return interruptible(
                        {}, [&](const Stop& stop) { return Puzzle::load(path, stop); });
                  })
      .def_static("of_match", battleship::puzzle)
      .def_static("empty",
                  [](const py::dict& options) {
                    return interruptible({}, [sea = sea_options(options)](const Stop& stop) {
                      return Puzzle::empty(sea, stop);
                    });
                  })
      .def("warnings", &Puzzle::warnings)
      .def("text", &Puzzle::to_string)
      .def("marks", marks_of)
      .def("ships", [](const Puzzle& puzzle) { return puzzle.clues().ships; })
      .def("numbers", [](const Puzzle& puzzle) { return puzzle.clues().numbers; })
      .def("row_tallies", [](const Puzzle& puzzle) { return puzzle.clues().row_tallies; })
      .def("column_tallies", [](const Puzzle& puzzle) { return puzzle.clues().column_tallies; })
      .def("is_finished", &Puzzle::is_finished)
      .def("after",
           [](const Puzzle& puzzle, const py::str& cell, const py::str& answer,
              OptionalStop user_stop) {
             return stoppable<std::string, std::string>(&Puzzle::after)(puzzle, to_text(cell),
                                                                        to_text(answer), user_stop);
           })
      .def("count",
           [](const Puzzle& puzzle, OptionalStop user_stop) {
             return py::int_(py::str(stoppable(&Puzzle::count)(puzzle, user_stop).str()));
           })
      .def("probabilities", stoppable(&Puzzle::probabilities))
      .def("samples",
           [](const Puzzle& puzzle, std::int64_t count, Seed seed, OptionalStop user_stop) {
             return to_list(
                 stoppable<std::int64_t, Seed>(&Puzzle::samples)(puzzle, count, seed, user_stop));
           })
      .def("solutions",
           [](const Puzzle& puzzle, std::int64_t limit, OptionalStop user_stop) {
             return to_list(stoppable<std::int64_t>(&Puzzle::solutions)(puzzle, limit, user_stop));
           })
      .def("sure_shots", stoppable(&Puzzle::sure_shots))
      .def("is_sinkable", stoppable(&Puzzle::is_sinkable))
      .def("sinking_shots", stoppable<std::optional<Fleet>>(&Puzzle::sinking_shots))
      .def("best_shot", stoppable(&Puzzle::best_shot))
      .def("conflict", stoppable(&Puzzle::conflict))
      .def("explain", steps_of);

  module.def("generate_puzzle", generate);
  module.def("random_fleet", [](Seed seed, const py::dict& options) {
    return interruptible({}, [seed, sea = sea_options(options)](const Stop& stop) {
      return battleship::random_fleet(seed, sea, stop);
    });
  });
  module.def("hard_fleet", [](Seed seed, const py::dict& options) {
    return interruptible({}, [seed, sea = sea_options(options)](const Stop& stop) {
      return battleship::hard_fleet(seed, sea, stop);
    });
  });
}

}  // namespace games::python
