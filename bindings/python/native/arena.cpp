#include <pybind11/stl/filesystem.h>

#include <games/runtime/arena.hpp>

#include "support.hpp"

namespace games::python {

namespace {

using GameRow = std::tuple<int, int, int, bool, std::string>;

GameRow as_row(const ArenaGame& game) {
  return {game.index, game.result, game.moves, game.forfeit, game.reason};
}

/// Adapts a Python player to the C++ game loop. `make(seed)` returns a function from a view to a
/// move. A player that raises an exception in that function forfeits the game.
class PythonPlayer {
 public:
  PythonPlayer(const py::function& make, const Stop& stop,
               std::optional<py::error_already_set>& fatal)
      : make_(make), stop_(stop), fatal_(fatal) {}

  PythonPlayer reseeded(std::uint64_t seed) const {
    PythonPlayer player = *this;
    player.choose_ = call(make_, seed);
    return player;
  }

  std::string choose(const Match& view) const {
    try {
      return to_text(call(choose_, view));
    } catch (const py::error_already_set& error) {
      if (error.matches(PyExc_Exception)) {
        throw Error(detail::concat(to_text(error.type().attr("__name__")), ": ",
                                   to_text(py::str(error.value()))));
      }
      // `KeyboardInterrupt` and `SystemExit` end the whole arena, and do not count as a forfeit.
      fatal_ = error;
      stop_.request();
      throw Stopped();
    }
  }

 private:
  const py::function& make_;
  const Stop& stop_;
  std::optional<py::error_already_set>& fatal_;
  py::object choose_;
};

detail::MatchFactory match_factory(const py::str& name, const py::dict& options,
                                   std::optional<int> opening_moves) {
  const auto game = registry().find(to_text(name));
  return {game->name, to_options(options), opening_moves.value_or(game->opening_moves), registry()};
}

/// The game loop holds the GIL. An engine releases it while it searches.
GameRow play_game(const py::str& name, const py::dict& options, std::optional<int> opening_moves,
                  const py::function& a, const py::function& b, std::uint64_t seed, int index,
                  const Stop& stop) {
  std::optional<py::error_already_set> fatal;
  try {
    return as_row(detail::play_arena_game(match_factory(name, options, opening_moves),
                                          PythonPlayer(a, stop, fatal),
                                          PythonPlayer(b, stop, fatal), seed, index, stop));
  } catch (const Stopped&) {
    if (fatal) throw *std::move(fatal);
    throw;
  }
}

detail::ArenaLog open_log(const py::str& name, const py::dict& options,
                          std::optional<int> opening_moves, int games, std::uint64_t seed,
                          const std::optional<std::pair<double, double>>& test,
                          const std::optional<std::filesystem::path>& log, const py::str& label) {
  const detail::MatchFactory open = match_factory(name, options, opening_moves);
  ArenaSettings settings{.games = games,
                         .seed = seed,
                         .opening_moves = open.opening_moves,
                         .log = log,
                         .label = to_text(label)};
  if (test) settings.test = {.elo0 = test->first, .elo1 = test->second};
  return interruptible({}, [&, game = open.describe()](const Stop& stop) {
    settings.stop = stop;
    return detail::ArenaLog(settings, game);
  });
}

py::tuple result_of(const detail::ArenaLog& arena_log) {
  const ArenaResult result = arena_log.result();
  return py::make_tuple(result.wins, result.draws, result.losses, result.score, result.elo,
                        result.interval, result.verdict, to_list(result.games, as_row),
                        result.resumed);
}

}  // namespace

void bind_arena(py::module_& module) {
  module.def("core_count", detail::core_count);
  module.def("play_arena_game", play_game);

  py::class_<detail::ArenaLog>(module, "ArenaLog")
      .def(py::init(&open_log))
      .def("has", &detail::ArenaLog::has)
      .def("close", &detail::ArenaLog::close)
      .def("finished", &detail::ArenaLog::finished)
      .def("is_complete", &detail::ArenaLog::is_complete)
      .def("record",
           [](detail::ArenaLog& arena_log, int index, int result, int moves, bool forfeit,
              const std::string& reason) {
             arena_log.record({index, result, moves, forfeit, reason});
           })
      .def("result", result_of);
}

}  // namespace games::python
