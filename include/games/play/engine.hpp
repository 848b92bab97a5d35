#pragma once

#include <cstdint>
#include <utility>

#include <games/play/match.hpp>
#include <games/play/thinker.hpp>

namespace games {

/// A player of one game. `Expert` is what it knows of that game: see <games/search/expert.hpp>.
/// `Engine` is the same for games by name.
template <Game G, class Expert = NoExpert>
class BasicEngine {
 public:
  using Move = typename G::Move;

  explicit BasicEngine(const G& game = {}, EngineSettings settings = {}, Expert expert = {})
      : settings_(detail::checked(std::move(settings))),
        expert_(std::move(expert)),
        thinker_(game, expert_, settings_) {}

  const EngineSettings& settings() const { return settings_; }

  /// A new engine with the same settings, and nothing remembered.
  BasicEngine reseeded(std::uint64_t seed) const {
    EngineSettings settings = settings_;
    settings.seed = seed;
    return BasicEngine(thinker_.game(), std::move(settings), expert_);
  }

  /// Takes a match of the engine's game, or a view of one. A stopped search still gives a move.
  template <class MatchOrView>
  Move choose(const MatchOrView& match, const Stop& stop = {}) {
    const auto forced = thinker_.forced_move(known_of(match));
    return forced ? *forced : analyze(match, {}, stop).best_move;
  }

  template <class MatchOrView>
  BasicAnalysis<Move> analyze(const MatchOrView& match,
                              const BasicAnalysisRequest<Move>& request = {},
                              const Stop& stop = {}) {
    auto analysis = thinker_.think(known_of(match), request, stop, calls_);
    ++calls_;
    return analysis;
  }

 private:
  template <class MatchOrView>
  static decltype(auto) known_of(const MatchOrView& match) {
    if constexpr (!HiddenGame<G>) {
      return match.history();
    } else if constexpr (std::same_as<MatchOrView, BasicMatch<G>>) {
      return match.view();
    } else {
      return match;
    }
  }

  EngineSettings settings_;
  Expert expert_;
  detail::Thinker<G, Expert> thinker_;
  std::uint64_t calls_ = 0;
};

}  // namespace games
