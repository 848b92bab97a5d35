#include <pybind11/stl/filesystem.h>

#include <games/runtime/battleship.hpp>

#include "battleship/geometry.hpp"
#include "battleship/puzzle/grading.hpp"
#include "runtime/games/battleship_options.hpp"
#include "support.hpp"

namespace games::python {

namespace {

using battleship::Fleet;
using battleship::Puzzle;
using battleship::PuzzleSitting;
using detail::battleship::cell_names;
using OptionalStop = const std::optional<Stop>&;
using Seed = std::optional<std::uint64_t>;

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
    steps.append(py::make_tuple(step.cells, step.ships, to_string(step.difficulty), step.text));
  }
  return steps;
}

Puzzle generate(Seed seed, const py::str& kind, const py::str& grade, std::optional<double> rating,
                const py::dict& options, OptionalStop user_stop) {
  const auto clues = detail::read_clue_kind(to_text(kind));
  const auto difficulty = detail::read_difficulty(to_text(grade));
  return interruptible(user_stop, [&, sea = sea_options(options)](const Stop& stop) {
    return rating ? battleship::generate_rated(*rating, seed, clues, difficulty, sea, stop)
                  : battleship::generate(seed, clues, difficulty, sea, stop);
  });
}

/// Wraps a member function of `PuzzleSitting` that takes one text and may take long.
auto with_text_and_stop(void (PuzzleSitting::*member)(std::string_view, const Stop&)) {
  return [member](PuzzleSitting& sitting, const py::str& text) {
    interruptible({},
                  [&, given = to_text(text)](const Stop& stop) { (sitting.*member)(given, stop); });
  };
}

py::dict puzzle_screen_of(const PuzzleSitting& sitting) {
  using namespace py::literals;
  const auto screen = interruptible({}, [&](const Stop& stop) { return sitting.screen(stop); });
  return py::dict("picture"_a = screen.picture, "diagram"_a = screen.diagram,
                  "status"_a = screen.status, "prompt"_a = screen.prompt,
                  "buttons"_a = screen.buttons, "rules"_a = screen.rules,
                  "can_undo"_a = screen.can_undo, "can_hint"_a = screen.can_hint,
                  "is_solved"_a = screen.is_solved);
}

// It is used without the GIL, so its users keep it to one thread at a time.
void bind_puzzle_sitting(py::module_& module) {
  py::class_<PuzzleSitting>(module, "PuzzleSitting")
      .def(py::init([](const Puzzle& puzzle, const py::str& name) {
        return interruptible({},
                             [&, mode = detail::read_puzzle_mode(to_text(name))](const Stop& stop) {
                               return PuzzleSitting(puzzle, mode, "en", stop);
                             });
      }))
      .def("moves", &PuzzleSitting::moves)
      .def("screen", puzzle_screen_of)
      .def("play", with_text_and_stop(&PuzzleSitting::play))
      .def("click", with_text_and_stop(&PuzzleSitting::click))
      .def("press", with_text_and_stop(&PuzzleSitting::press))
      .def("right_click",
           [](PuzzleSitting& sitting, const py::str& cell) { sitting.right_click(to_text(cell)); })
      .def("drag", [](PuzzleSitting& sitting, const py::str& from,
                      const py::str& to) { sitting.drag(to_text(from), to_text(to)); })
      .def("undo", &PuzzleSitting::undo)
      .def("check",
           [](PuzzleSitting& sitting) {
             interruptible({}, [&](const Stop& stop) { sitting.check(stop); });
           })
      .def("hint", [](PuzzleSitting& sitting) {
        interruptible({}, [&](const Stop& stop) { sitting.hint(stop); });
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
      .def_static("parse_all",
                  [](const py::bytes& bytes) {
                    return to_list(interruptible({}, [text = std::string(bytes)](const Stop& stop) {
                      return Puzzle::parse_all(text, stop);
                    }));
                  })
      .def_static("load_all",
                  [](const std::filesystem::path& path) {
                    return to_list(interruptible(
                        {}, [&](const Stop& stop) { return Puzzle::load_all(path, stop); }));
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
      .def("to_url", &Puzzle::to_url)
      .def("undecided_cells", stoppable(&Puzzle::undecided_cells))
      .def("made_unique", stoppable<std::optional<Fleet>>(&Puzzle::made_unique))
      .def("grade",
           [](const Puzzle& puzzle, OptionalStop user_stop) {
             const auto [difficulty, rating] = interruptible(user_stop, [&](const Stop& stop) {
               return detail::battleship::grade_of(puzzle.clues(), stop);
             });
             return std::pair(to_string(difficulty), rating);
           })
      .def("explain", steps_of);
  bind_puzzle_sitting(module);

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
