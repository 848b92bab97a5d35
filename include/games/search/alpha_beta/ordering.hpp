#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include <games/core/moves.hpp>
#include <games/search/alpha_beta/history_tables.hpp>
#include <games/search/alpha_beta/move_queue.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

/// Whether a move is its own 16-bit key, and so can be played straight from a table.
template <class Move>
inline constexpr bool fits_key = sizeof(Move) <= 2;

template <class Move>
std::uint16_t key_of(const Move& move) {
  if constexpr (fits_key<Move>) {
    std::uint16_t key = 0;
    std::memcpy(&key, &move, sizeof move);
    return key;
  } else if constexpr (std::has_unique_object_representations_v<Move>) {
    return static_cast<std::uint16_t>(hash_of_bytes(move));
  } else {
    return 0;  // Its padding bytes hold anything, so such moves are tried in the game's order.
  }
}

template <Game G>
bool is_capture(const G& game, const typename G::State& state, typename G::Move move) {
  return hooks::ForEachCapture<G> && taken(game, state, move) > 0;
}

inline constexpr int no_key = -1;

/// Move ordering for one thread: the transposition table's move, captures, killer moves, and then
/// the history heuristic. Moves are compared by their keys.
template <Game G, class Expert>
class MoveOrder {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  MoveOrder(const G& game, const Expert& expert, bool selective, bool with_continuations)
      : game_(game), expert_(expert), selective_(selective), history_(with_continuations) {}

  void forget() {
    history_.clear();
    for (Ply& ply : plies_) ply.killers = {no_key, no_key};
  }

  /// Calls `attempt(move)` until it returns false. It goes in stages, since an early cut-off saves
  /// making the later lists: the table's move, the captures, and then quiet moves for as long as
  /// `wants_quiet()`.
  template <class Attempt, class WantsQuiet>
  void try_in_order(const State& at, int ply, MoveContext context, int table_move,
                    const Attempt& attempt, const WantsQuiet& wants_quiet) {
    // A copy stays in registers.
    const std::conditional_t<SmallValue<State>, State, const State&> state = at;
    if constexpr (fits_key<Move>) {
      Move move{};
      const auto key = static_cast<std::uint16_t>(table_move);
      std::memcpy(static_cast<void*>(&move), &key, sizeof move);
      if (table_move != no_key && is_legal(game_, state, move) && !attempt(move)) return;
    }
    const auto is_new = [&](int key) { return !fits_key<Move> || key != table_move; };

    MoveQueue<Move>& queue = plies_[ply].queue;
    queue.fill([&](auto&& add) {
      for_each_capture(game_, state, [&](Move move) {
        return add(move, priority_of(expert_, game_, state, move), is_new(key_of(move)));
      });
    });
    while (!queue.empty()) {
      if (!attempt(queue.pop_best())) return;
    }

    const auto killers = plies_[ply].killers;
    // Continuation history knows more than the killers do. The sum of priorities fits 16 bits.
    const int killer_priority = history_.has_continuations() ? 2'000 : 13'000;
    queue.fill([&](auto&& add) {
      for_each_candidate(state, [&](Move move) {
        const std::uint16_t key = key_of(move);
        int priority = history_.of(context, key) + priority_of(expert_, game_, state, move);
        priority += killer_priority * ((key == killers[0]) + (key == killers[1]));
        if (!fits_key<Move> && key == table_move) priority = queue.top_priority;
        return add(move, priority, is_new(key) && !is_capture(game_, state, move));
      });
    });
    while (!queue.empty() && wants_quiet()) {
      if (!attempt(queue.pop_best())) return;
    }
  }

  /// A quiet move has caused a cut-off, where those with the `failed` keys did not.
  void record_cut_off(const MoveContext& context, int ply, int depth, Move move,
                      std::span<const std::uint16_t> failed) {
    auto& killers = plies_[ply].killers;
    if (key_of(move) != killers[0]) killers = {key_of(move), killers[0]};
    const int bonus = history_.bonus_for(depth);
    history_.add(context, key_of(move), bonus);
    for (const std::uint16_t key : failed) history_.add(context, key, -bonus);
  }

 private:
  struct Ply {
    MoveQueue<Move> queue;
    std::array<int, 2> killers = {no_key, no_key};
  };

  template <class Visit>
  void for_each_candidate(const State& state, Visit&& visit) const {
    if constexpr (has_candidates<Expert, G>) {
      if (selective_) return expert_.for_each_candidate(game_, state, visit);
    }
    game_.for_each_move(state, visit);
  }

  const G& game_;
  const Expert& expert_;
  bool selective_;
  MoveHistory history_;
  std::array<Ply, max_search_depth + 1> plies_;
};

}  // namespace games::detail
