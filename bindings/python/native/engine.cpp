#include <memory>

#include <games/learning/value_network.hpp>
#include <games/runtime/engine.hpp>
#include <games/runtime/review.hpp>

#include "support.hpp"

namespace games::python {

namespace {

using TablesPointer = std::shared_ptr<EndgameTables>;

/// The engine copies the returned function without the GIL, so the Python object is held by a
/// `shared_ptr`. The last copy is destroyed with the GIL held.
Engine::Evaluate wrap_evaluate(const std::optional<py::function>& evaluate) {
  if (!evaluate) return {};
  return [function = std::make_shared<py::function>(*evaluate)](const Match& view) {
    const WithGil gil;
    return call(*function, view).cast<double>();
  };
}

Engine make_engine(int level, std::optional<std::uint64_t> seed, std::optional<double> seconds,
                   std::optional<std::uint64_t> nodes, std::optional<int> depth, int threads,
                   std::optional<std::size_t> memory, const TablesPointer& tables,
                   const py::str& algorithm, const std::optional<py::function>& evaluate,
                   const std::optional<ValueNetwork>& network) {
  EngineSettings settings{level, seed, seconds, nodes, depth, threads, memory, tables};
  if (network) settings.network = *network;
  return Engine(registry().with_algorithm(to_text(algorithm), settings), wrap_evaluate(evaluate));
}

py::tuple analysis_tuple(const Analysis& found) {
  return py::make_tuple(found.best_move, found.score, found.depth, found.nodes, found.line,
                        to_list(found.scores));
}

// Matches are taken by value: the copy is made under the GIL, and searched without it.
// NOLINTBEGIN(performance-unnecessary-value-param)

py::tuple analyze(Engine& engine, Match match, bool all_moves, const py::object& on_progress,
                  const std::optional<Stop>& user_stop) {
  AnalysisRequest request{all_moves};
  if (!on_progress.is_none()) {
    request.on_progress = [&on_progress](const Analysis& so_far) {
      const WithGil gil;
      call(on_progress, analysis_tuple(so_far));
    };
  }
  return analysis_tuple(interruptible(
      user_stop, [&](const Stop& stop) { return engine.analyze(match, request, stop); }));
}

py::tuple solve_match(Match match, std::optional<double> seconds, std::optional<std::size_t> memory,
                      bool all_moves, const TablesPointer& tables,
                      const std::optional<Stop>& user_stop) {
  const Solution found = interruptible(user_stop, [&](const Stop& stop) {
    return solve(match,
                 {seconds, memory.value_or(SolveSettings{}.memory), all_moves, tables, stop});
  });
  const py::list moves = to_list(found.values, [](const auto& rated) {
    const auto& [move, exact] = rated;
    return py::make_tuple(move, exact ? std::optional(exact->value) : std::nullopt,
                          exact ? exact->distance : std::nullopt);
  });
  return py::make_tuple(found.value, found.distance, found.best_moves, moves);
}

py::list review_match(Match match, Engine& engine, const py::function& on_progress,
                      const std::optional<Stop>& user_stop) {
  const auto report = [&on_progress](int done) {
    const WithGil gil;
    call(on_progress, done);
  };
  py::list rows;
  for (const ReviewedMove& row : interruptible(
           user_stop, [&](const Stop& stop) { return review(match, engine, stop, report); })) {
    rows.append(py::make_tuple(row.player, row.move, row.score, row.best_move, row.best_score,
                               row.is_mistake));
  }
  return rows;
}

}  // namespace

void bind_engine(py::module_& module) {
  const py::class_<EndgameTables, TablesPointer> tables(module, "EndgameTables");

  py::class_<Engine>(module, "Engine")
      .def(py::init(&make_engine))
      .def("seed", [](const Engine& engine) { return *engine.settings().seed; })
      .def("algorithm", [](const Engine& engine) { return algorithm_name(engine.settings()); })
      .def_property("calls", &Engine::search_count, &Engine::set_search_count)
      .def("copy", [](const Engine& engine) { return Engine(engine.settings()); })
      .def("check_can_play", &Engine::check_can_play)
      .def("forget", [](Engine& engine) { engine = Engine(engine); })
      .def("choose",
           [](Engine& engine, Match match, const std::optional<Stop>& user_stop) {
             return interruptible(user_stop,
                                  [&](const Stop& stop) { return engine.choose(match, stop); });
           })
      .def("analyze", analyze);

  module.def("solve", solve_match);
  module.def("review", review_match);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace games::python
