#pragma once

#include <array>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <games/core/history.hpp>
#include <games/learning/batch_base.hpp>

namespace games {

/// A vectorised environment: many matches that are stepped in one call. Most of its members are
/// those of `BatchBase`. `Batch` is the version for games by name.
template <EncodedGame G>
class BasicBatch final : public BatchBase {
 public:
  using State = typename G::State;

  /// Gives the first state of each match. It must be safe to call from the batch's threads.
  using Dealer = std::function<State(Random&)>;

  explicit BasicBatch(const G& game = {}, const BatchSettings& settings = {}, const Stop& stop = {})
      : BasicBatch(
            game, settings, [game](Random& random) { return start(game, random); },
            default_draw_rules(game), stop) {}

  BasicBatch(const G& game, const BatchSettings& settings, Dealer dealer, DrawRules rules,
             const Stop& stop = {})
      : BatchBase(settings, Encoding<G>(game).shapes(),
                  sizeof(State) + (LoopingGame<G> ? sizeof(detail::RepetitionHistory) : 0)),
        game_(game),
        encoding_(game),
        dealer_(std::move(dealer)),
        empty_history_(LoopingGame<G> ? rules : DrawRules{}) {
    states_.reserve(size());
    if constexpr (LoopingGame<G>) histories_.reserve(size());
    open(stop);
  }

  const G& game() const { return game_; }
  /// The current position of one match.
  const State& state(std::size_t index) const { return states_.at(index); }

  /// Returns a new batch with copies of these matches. An index may be repeated.
  BasicBatch take(std::span<const std::size_t> indices, const Stop& stop = {}) const {
    return {*this, indices, stop};
  }

  std::unique_ptr<BatchBase> copy_of(std::span<const std::size_t> indices,
                                     const Stop& stop) const override {
    return std::make_unique<BasicBatch>(take(indices, stop));
  }

  /// For the library's own use: self-play applies the draw rules in its searches.
  const detail::RepetitionHistory& repetition_history(std::size_t index) const {
    return LoopingGame<G> ? histories_[index] : empty_history_;
  }

 private:
  /// The facts about a move that the draw rules need.
  struct PlayedMove {
    std::size_t index = 0;
    std::uint64_t hash = 0;
    bool is_quiet = false;
    bool ends_turn = false;
  };

  BasicBatch(const BasicBatch& other, std::span<const std::size_t> indices, const Stop& stop)
      : BatchBase(other, indices, stop),
        game_(other.game_),
        encoding_(other.encoding_),
        dealer_(other.dealer_),
        empty_history_(other.empty_history_) {
    states_.reserve(size());
    if constexpr (LoopingGame<G>) histories_.reserve(size());
    for (const std::size_t index : indices) {
      if (states_.size() % detail::rows_per_stop_check == 0) stop.check();
      states_.push_back(other.states_[index]);
      if constexpr (LoopingGame<G>) histories_.push_back(other.histories_[index]);
    }
  }

  void deal(std::size_t index) override {
    if (index == states_.size()) {
      states_.emplace_back();
      if constexpr (LoopingGame<G>) histories_.push_back(empty_history_);
    }
    Random random(episode_at(index).seed);
    states_[index] = dealer_(random);
    start_history(index, states_[index]);
    if (!begin_turn(index)) throw InvalidOption("this game is over before its first move");
  }

  void advance(std::size_t first, std::span<const int> actions) override {
    std::array<PlayedMove, rows_at_a_time> buffer;
    std::size_t count = 0;
    for (std::size_t index = first; index < first + actions.size(); ++index) {
      if (!is_finished(index)) play(index, actions[index - first], buffer[count++]);
    }
    const auto moves = std::span(buffer).first(count);
    if constexpr (LoopingGame<G>) extend_histories(moves);
    const std::size_t max_steps = settings().max_steps.value_or(0);
    for (const PlayedMove& played : moves) {
      const std::size_t index = played.index;
      if (!begin_turn(index)) {
        finish(index, true, game_.winner(states_[index]));
      } else if (LoopingGame<G> && repetition_history(index).drawn()) {
        finish(index, true, empty_history_.rules().awarded_to);
      } else if (episode_at(index).actions.size() == max_steps) {
        finish(index, false, std::nullopt);
      }
    }
  }

  /// It fills `played` in place, since copying a struct that was just written stalls the processor.
  [[gnu::flatten]] void play(std::size_t index, int action, PlayedMove& played) {
    episode_at(index).actions.push_back(action);
    const typename G::Move move = encoding_.move_of(action);
    const State before = states_[index];
    states_[index] = game_.after(before, move);
    played.index = index;
    if constexpr (LoopingGame<G>) {
      const State& next = states_[index];
      __builtin_prefetch(&histories_[index]);
      played.hash = game_.hash(next);
      played.is_quiet = game_.is_quiet(before, move);
      played.ends_turn = game_.to_move(next) != game_.to_move(before);
      if constexpr (detail::UsesIsIrreversible<G>) {
        // No earlier position can recur, so dropping them makes repetition checks faster.
        if (encoding_.is_irreversible(before, move)) start_history(index, before);
      }
    }
  }

  /// The repetition histories are scattered in memory. Updating them in a separate tight loop lets
  /// their cache misses overlap.
  [[gnu::flatten]] void extend_histories(std::span<const PlayedMove> moves) {
    for (const PlayedMove& played : moves) {
      detail::RepetitionHistory& repetition_history = histories_[played.index];
      repetition_history.push(
          played.hash, played.is_quiet * (repetition_history.quiet_turns() + played.ends_turn));
      repetition_history.archive_if_long();
    }
  }

  void start_history([[maybe_unused]] std::size_t index, [[maybe_unused]] const State& state) {
    if constexpr (LoopingGame<G>) {
      histories_[index] = empty_history_;
      histories_[index].push(game_.hash(state), 0);
    }
  }

  /// Records the player to move and the legal actions. Returns false if there are none.
  [[gnu::flatten]] bool begin_turn(std::size_t index) {
    const State state = states_[index];
    set_mover(index, game_.to_move(state));
    detail::mark_legal(game_, encoding_, state, legal_of(index));
    return !has_no_move(index);
  }

  void observe(std::size_t first, std::span<std::int8_t> planes) const override {
    const std::size_t width = shapes().observation_size();
    for (const State& state : std::span(states_).subspan(first, planes.size() / width)) {
      detail::observe(game_, encoding_, state, game_.to_move(state), planes.first(width));
      planes = planes.subspan(width);
    }
  }

  G game_;
  Encoding<G> encoding_;
  Dealer dealer_;
  detail::RepetitionHistory empty_history_;  ///< Holds the draw rules, and no positions.
  std::vector<State> states_;
  std::vector<detail::RepetitionHistory> histories_;  ///< Empty unless positions can repeat.
};

}  // namespace games
