#pragma once

// The erased type of learning.hpp, for any one game.

#include <memory>
#include <numeric>
#include <utility>

#include <games/learning/self_play.hpp>
#include <games/runtime/learning.hpp>

namespace games {

namespace detail {

template <EncodedGame G>
class LearningModel : public AnyLearning {
 public:
  explicit LearningModel(std::shared_ptr<const AnyLearning> other_types = nullptr)
      : other_types_(std::move(other_types)) {}

  const AnyLearning* serving(const Match& match) const override {
    if (match.get_if<G>() != nullptr) return this;
    return other_types_ ? other_types_->serving(match) : nullptr;
  }

  Shapes shapes(const Match& match) const override { return encoding(match).shapes(); }

  std::vector<Symmetry> symmetries(const Match& match) const override {
    if constexpr (hooks::Symmetries<G>) {
      return encoding(match).symmetries();
    } else {
      Symmetry same{std::vector<int>(shapes(match).observation_size()),
                    std::vector<int>(shapes(match).actions)};
      std::iota(same.observation.begin(), same.observation.end(), 0);
      std::iota(same.actions.begin(), same.actions.end(), 0);
      return {same};
    }
  }

  void observe(const Match& view, [[maybe_unused]] Player player,
               std::span<std::int8_t> planes) const override {
    if constexpr (HiddenGame<G>) {
      encoding(view).observe(*view.view(player).template get_if<typename G::View>(), planes);
    } else {
      encoding(view).observe(typed(view).state(), player, planes);
    }
  }

  void mark_legal(const Match& match, std::span<std::uint64_t> words) const override {
    if constexpr (HiddenGame<G>) {
      if (const auto* view = match.get_if<typename G::View>()) {
        detail::mark_legal(game(match), encoding(match), *view, words);
        return;
      }
    }
    detail::mark_legal(game(match), encoding(match), typed(match).state(), words);
  }

  int action_of(const Match& match, std::string_view move) const override {
    return encoding(match).action_of(game(match).parse_move(move));
  }

  std::string move_of(const Match& match, int action) const override {
    return game(match).format_move(encoding(match).move_of(action));
  }

  std::string imagine(const Match& view, [[maybe_unused]] std::uint64_t seed) const override {
    if constexpr (HiddenGame<G>) {
      Random random(seed);
      return game(view).format_state(game(view).imagine(*view.get_if<typename G::View>(), random));
    } else {
      return view.position();
    }
  }

  GuidedAnalysis search(const Match& view, const Network& network, const GuidedSettings& settings,
                        const Stop& stop) const override {
    if constexpr (HiddenGame<G>) {
      return guided_search(game(view), *view.get_if<typename G::View>(), network, settings, stop);
    } else {
      return guided_search(game(view), typed(view).history(), network, settings, stop);
    }
  }

  std::unique_ptr<AnyBatch> batch(const Match& match, const Options& given, const Setup& setup,
                                  const BatchSettings& settings) const override {
    Dealer deal = [first = typed(match).state()](Random&) { return first; };
    if (Dealt<G> && !setup.position) deal = dealer(match, given, setup.stop);
    return std::make_unique<BasicBatch<G>>(game(match), settings, std::move(deal),
                                           typed(match).history().repetition_history().rules(),
                                           setup.stop);
  }

  Samples self_play(const AnyBatch& batch, const Network& network, const SelfPlaySettings& settings,
                    const Stop& stop) const override {
    return games::self_play(static_cast<const BasicBatch<G>&>(batch), network, settings, stop);
  }

 protected:
  using Dealer = typename BasicBatch<G>::Dealer;

  /// From a seed, it must deal as a `Match` with the `given` options does.
  virtual Dealer dealer(const Match& match, const Options& /*given*/, const Stop& /*stop*/) const {
    return [rules = game(match)](Random& random) { return start(rules, random); };
  }

  static const G& game(const Match& match) { return *match.get_if<G>(); }
  static const BasicMatch<G>& typed(const Match& match) { return *match.get_if<BasicMatch<G>>(); }
  static Encoding<G> encoding(const Match& match) { return Encoding<G>(game(match)); }

 private:
  std::shared_ptr<const AnyLearning> other_types_;
};

}  // namespace detail

/// The `learning` of a `GameEntry`. Name every type that the entry's matches can have.
template <EncodedGame G, EncodedGame... Others>
std::shared_ptr<const detail::AnyLearning> describe_learning() {
  if constexpr (sizeof...(Others) == 0) {
    return std::make_shared<detail::LearningModel<G>>();
  } else {
    return std::make_shared<detail::LearningModel<G>>(describe_learning<Others...>());
  }
}

}  // namespace games
