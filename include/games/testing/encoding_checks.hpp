#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include <games/learning/network/inputs.hpp>
#include <games/testing/random_positions.hpp>

namespace games {

namespace detail {

template <EncodedGame G>
class EncodingChecks : RandomPositions<G> {
 public:
  EncodingChecks(const G& game, const ConformanceSettings& settings)
      : Base(game, settings), encoding_(game), shapes_(encoding_.shapes()) {}

  void run() {
    Base::raise_if_fault(encoding_hook_fault<G>());
    if (std::min({shapes_.planes, shapes_.rows, shapes_.columns, shapes_.actions}) < 1) {
      throw Error("shapes has a size below 1");
    }
    if constexpr (hooks::Symmetries<G>) symmetries_ = encoding_.symmetries();
    check_permutations();
    check_hidden_units(features_.hidden_units);
    check_feature_symmetries(features_, symmetries_.size());
    this->for_each_position([this](const History<G>& history, const Moves& moves) {
      check_actions(moves);
      for (const Player player : {0, 1}) check_observation(player);
      require(std::ranges::all_of(feature_counts(state_), [](int count) { return count >= 0; }),
              "for_each_feature gives a count outside 0 to 127");
      if constexpr (!Dealt<G>) check_symmetries(history);
    });
  }

 private:
  using Base = RandomPositions<G>;
  using State = typename G::State;
  using Move = typename G::Move;
  using Moves = std::vector<Move>;
  using Planes = std::vector<std::int8_t>;
  using Base::game_;
  using Base::require;
  using Base::state_;

  void check_permutations() const {
    const auto in_order = [](std::size_t size) {
      std::vector<int> numbers(size);
      std::iota(numbers.begin(), numbers.end(), 0);
      return numbers;
    };
    const Symmetry identity{in_order(shapes_.observation_size()), in_order(shapes_.actions)};
    for (std::size_t i = 0; i < symmetries_.size(); ++i) {
      Symmetry sorted = symmetries_[i];
      if (i > 0) std::ranges::sort(sorted.observation);
      if (i > 0) std::ranges::sort(sorted.actions);
      if (sorted.observation != identity.observation || sorted.actions != identity.actions) {
        throw Error(concat("symmetry ", i, i == 0 ? " is not the identity" : " is no permutation"));
      }
    }
  }

  void check_actions(const Moves& moves) const {
    std::vector<std::uint64_t> listed(words_for(shapes_.actions));
    for (const Move move : moves) {
      const int action = encoding_.action_of(move);
      require(action >= 0 && action < shapes_.actions, "action_of a legal move is out of range");
      require(encoding_.move_of(action) == move, "move_of does not undo action_of");
      insert_action(listed, action);
      if constexpr (LoopingGame<G> && UsesIsIrreversible<G>) {
        require(!encoding_.is_irreversible(state_, move) || !game_.is_quiet(state_, move),
                "is_irreversible holds for a quiet move");
      }
    }
    std::vector<std::uint64_t> marked(listed.size());
    mark_legal(game_, encoding_, state_, marked);
    require(marked == listed, "mark_legal differs from the moves listed");
  }

  Planes observation(const State& state, Player player) const {
    Planes planes(shapes_.observation_size());
    observe(game_, encoding_, state, player, planes);
    return planes;
  }

  void check_observation(Player player) const {
    const auto [lowest, highest] = std::ranges::minmax(observation(state_, player));
    require(lowest >= 0 && highest <= shapes_.highest,
            "observe writes an entry outside 0 to highest");
    if constexpr (UsesObserveFromState<G>) {
      Planes from_view(shapes_.observation_size());
      encoding_.observe(game_.view(state_, player), from_view);
      require(observation(state_, player) == from_view, "observe_from_state differs from observe");
    }
  }

  Planes feature_counts([[maybe_unused]] const State& state) const {
    Planes counts(features_.count);
    if constexpr (hooks::Features<G>) {
      read_inputs(game_, encoding_, {.features = features_.count}, state, counts.data());
    }
    return counts;
  }

  static Planes transformed(const Planes& planes, const std::vector<int>& sources) {
    Planes image;
    image.reserve(planes.size());
    for (const int source : sources) image.push_back(planes[source]);
    return image;
  }

  /// If a symmetry preserves the start, the transformed moves must lead to the transformed
  /// position.
  void check_symmetries(const History<G>& history) {
    if (history.length() == 0) {
      images_.clear();
      const Planes start = observation(state_, 0);
      for (const Symmetry& symmetry : symmetries_) {
        if (transformed(start, symmetry.observation) == start)
          images_.push_back({&symmetry, state_});
      }
      return;
    }
    const int action = encoding_.action_of(history.move_stack().back());
    for (auto& [symmetry, state] : images_) {
      const auto image = std::ranges::find(symmetry->actions, action) - symmetry->actions.begin();
      const Move move = encoding_.move_of(static_cast<int>(image));
      require(is_legal(game_, state, move), "a symmetry turns a legal move into an illegal one");
      state = game_.after(state, move);
      require(observation(state, 0) == transformed(observation(state_, 0), symmetry->observation),
              "a symmetry turns the actions otherwise than the observation");
      Planes counts = feature_counts(state_);
      if (!features_.symmetries.empty()) {
        counts = transformed(counts, features_.symmetries[symmetry - symmetries_.data()]);
      }
      require(feature_counts(state) == counts,
              "a symmetry changes the features otherwise than features() says");
    }
  }

  /// The state that the game would have if the symmetry had been applied to every move.
  struct Image {
    const Symmetry* symmetry;
    State state;
  };

  Encoding<G> encoding_;
  Shapes shapes_;
  FeatureSet features_ = features_of(encoding_);
  std::vector<Symmetry> symmetries_;
  std::vector<Image> images_;
};

}  // namespace detail

/// Plays seeded random games and checks the game's `Encoding` against its rules. Raises `Error`,
/// naming the first fault and its position.
template <EncodedGame G>
void check_encoding(const G& game, const ConformanceSettings& settings = {}) {
  detail::EncodingChecks<G>(game, settings).run();
}

}  // namespace games
