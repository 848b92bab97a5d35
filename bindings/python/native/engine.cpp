#include <memory>
#include <tuple>

#include <games/learning/value_network.hpp>
#include <games/play/engine_evaluator.hpp>
#include <games/play/lines.hpp>
#include <games/runtime/calibration.hpp>

#include "support.hpp"

namespace games::python {

namespace {

using TablesPointer = std::shared_ptr<EndgameTables>;

/// The members of a `ChanceModel`, in pieces.
using ModelRow = std::tuple<double, double, double>;
using LineRow = std::tuple<std::vector<std::string>, double, ChancesRow, std::optional<int>>;

ChanceModel to_model(const ModelRow& row) {
  const ChanceModel model{detail::to_score(get<0>(row)), detail::to_score(get<1>(row)),
                          detail::to_score(get<2>(row))};
  detail::check_chance_model(model);
  return model;
}

Engine make_engine(int level, std::optional<std::uint64_t> seed, std::optional<double> seconds,
                   std::optional<std::uint64_t> nodes, std::optional<int> depth, int threads,
                   std::optional<std::size_t> memory, const TablesPointer& tables,
                   const py::str& algorithm, const std::optional<py::function>& evaluate,
                   const std::optional<ValueNetwork>& network,
                   const std::optional<ModelRow>& model) {
  EngineSettings settings{level, seed, seconds, nodes, depth, threads, memory, tables};
  if (network) settings.network = *network;
  if (model) settings.chance_model = to_model(*model);
  return Engine(registry().with_algorithm(to_text(algorithm), settings), to_evaluation(evaluate));
}

ModelRow calibrate_engine(const py::str& name, const py::dict& options, const Engine& engine,
                          int games, std::uint64_t seed, const py::function& on_progress,
                          const std::optional<Stop>& user_stop) {
  const auto report = [&on_progress](int done) {
    const WithGil gil;
    call(on_progress, done);
  };
  const ChanceModel model =
      interruptible(user_stop, [&, name = to_text(name), options = to_options(options),
                                known = registry()](const Stop& stop) {
        return calibrate(name, engine, {games, seed, stop, report}, options, known);
      });
  return {1.0 * model.scale / piece_score, 1.0 * model.draw_margin / piece_score,
          1.0 * model.bias / piece_score};
}

// Matches are taken by value: the copy is made under the GIL, and searched without it.
// NOLINTBEGIN(performance-unnecessary-value-param)

py::tuple analyze(Engine& engine, Match match, bool all_moves, int lines,
                  const py::object& on_progress, const std::optional<Stop>& user_stop) {
  AnalysisRequest request{.all_moves = all_moves, .lines = lines};
  if (!on_progress.is_none()) {
    request.on_progress = [&on_progress](const Analysis& so_far) {
      const WithGil gil;
      call(on_progress, from_analysis(so_far));
    };
  }
  return from_analysis(interruptible(
      user_stop, [&](const Stop& stop) { return engine.analyze(match, request, stop); }));
}

}  // namespace

std::function<double(const Match&)> to_evaluation(const std::optional<py::function>& evaluate) {
  if (!evaluate) return {};
  return [function =
              shared_across_threads(std::make_unique<py::function>(*evaluate))](const Match& view) {
    const WithGil gil;
    return call(*function, view).cast<double>();
  };
}

py::tuple from_analysis(const Analysis& found) {
  const py::list lines = to_list(found.lines, [](const AnalysisLine& line) {
    return LineRow{line.moves, line.score, from_chances(*line.chances), line.proved};
  });
  return py::make_tuple(found.best_move, found.score, found.depth, found.nodes, found.line,
                        to_list(found.scores), lines, found.proved);
}

Analysis to_analysis(const py::handle& row) {
  Analysis found;
  std::vector<LineRow> lines;
  std::tie(found.best_move, found.score, found.scores, lines) =
      row.cast<std::tuple<std::string, double, decltype(found.scores), std::vector<LineRow>>>();
  for (auto& [moves, score, chances, proved] : lines) {
    found.lines.push_back({std::move(moves), score, to_chances(chances), proved});
  }
  return found;
}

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

  module.def("calibrate", calibrate_engine);
  module.def(
      "chances", [](const ModelRow& model, double score, Player mover, std::optional<int> proved) {
        return from_chances(
            detail::ScoreScale{.model = to_model(model), .mover = mover}.chances(score, proved));
      });
  module.def("proved_by_score", detail::proved_by_score);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace games::python
