#include <utility>

#include <games/runtime/engine.hpp>

namespace games {

using detail::across_modules;
using detail::MatchAccess;

Engine::Engine(EngineSettings settings, Evaluate evaluate)
    : settings_(detail::checked(std::move(settings))), evaluate_(std::move(evaluate)) {}

Engine::Engine(const Engine& other)
    : settings_(other.settings_), evaluate_(other.evaluate_), calls_(other.calls_) {}

Engine& Engine::operator=(const Engine& other) { return *this = Engine(other); }

Engine Engine::reseeded(std::uint64_t seed) const {
  EngineSettings settings = settings_;
  settings.seed = seed;
  return Engine(std::move(settings), evaluate_);
}

std::string Engine::choose(const Match& match, const Stop& stop) {
  const Match view = match.view();
  detail::AnyThinker& thinker = thinker_for(view);
  const auto forced = across_modules([&] { return thinker.forced_move(MatchAccess::view(view)); });
  return forced ? *forced : think(thinker, view, {}, stop).best_move;
}

Analysis Engine::analyze(const Match& match, const AnalysisRequest& request, const Stop& stop) {
  const Match view = match.view();
  return think(thinker_for(view), view, request, stop);
}

Analysis Engine::think(detail::AnyThinker& thinker, const Match& view,
                       const AnalysisRequest& request, const Stop& stop) {
  Analysis analysis =
      across_modules([&] { return thinker.think(MatchAccess::view(view), request, stop, calls_); });
  ++calls_;
  return analysis;
}

detail::AnyThinker& Engine::thinker_for(const Match& match) {
  // Two registries may each have a game of one name, so the type counts too.
  const detail::AnyView& view = MatchAccess::view(match);
  std::string rules = detail::rules_line(match) + typeid(view).name();
  // A user's function is shown views made from this one, which must not go stale.
  if (evaluate_ && match.game().secret_option) {
    rules += match.options().at(*match.game().secret_option).to_string();
  }
  if (!thinker_ || rules != rules_) {
    detail::ViewEvaluation evaluate;
    if (evaluate_) {
      evaluate = [evaluate = evaluate_, match](std::unique_ptr<detail::AnyView> position) {
        return evaluate(MatchAccess::with_view(match, std::move(position)));
      };
    }
    thinker_ = across_modules([&] { return view.thinker(settings_, evaluate); });
    rules_ = std::move(rules);
  }
  return *thinker_;
}

}  // namespace games
