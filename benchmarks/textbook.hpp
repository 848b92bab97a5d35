#pragma once

// The fixed opponent that strength is measured against: iterative-deepening alpha-beta with a
// transposition table and a material count, on the library's own move generation. Figures from
// different releases compare only while it stays as it is, so never weaken it.

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include <games/play/match.hpp>
#include <games/rules/focus.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/sixteen_soldiers.hpp>

namespace textbook {

inline int material(const games::SixteenSoldiers::State& state) {
  return std::popcount(state.own) - std::popcount(state.enemy);
}

/// Pieces in controlled stacks and in reserve.
inline int material(const games::Focus::State& state) {
  const auto of = [&](games::Player player) {
    int pieces = state.reserve[player];
    for (std::uint64_t own = state.controlled[player]; own != 0;) {
      pieces += games::detail::focus::height_of(state.stacks[games::detail::pop_lowest(own)]);
    }
    return pieces;
  };
  return of(state.mover) - of(games::opponent(state.mover));
}

/// The cells that are open to the paratrooper.
inline int material(const games::Paratrooper::State& state) {
  return state.noughts_left == 0 ? state.open.size() : -state.open.size();
}

template <games::HashedGame G>
class Player {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  /// A limit on nodes makes a match repeatable, for tuning.
  explicit Player(double seconds, std::uint64_t max_nodes = UINT64_MAX, std::uint64_t seed = 0)
      : seconds_(seconds), max_nodes_(max_nodes), random_(seed) {}

  Player reseeded(std::uint64_t seed) const { return Player(seconds_, max_nodes_, seed); }

  Move choose(const games::BasicMatch<G>& match) {
    table_.resize(table_size);
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(Seconds(seconds_));
    nodes_ = 0;
    out_of_time_ = false;
    std::vector<Move> moves = match.legal_moves();
    random_.shuffle(moves);
    int alpha = 0;
    for (int depth = 1; depth < max_depth && !out_of_time_ && std::abs(alpha) < win / 2; ++depth) {
      alpha = -2 * win;
      for (auto move = moves.begin(); move != moves.end(); ++move) {
        const int score = after(match.game(), match.state(), *move, depth, alpha, 2 * win, 0);
        if (out_of_time_) break;
        if (score <= alpha) continue;
        alpha = score;
        std::rotate(moves.begin(), move, move + 1);
      }
    }
    return moves.front();
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  static constexpr int win = 10'000;
  static constexpr int max_depth = 100;
  static constexpr std::size_t table_size = 1 << 17;

  struct Entry {
    std::uint64_t hash = 0;
    std::int16_t score = 0;
    std::int8_t depth = 0;
    bool is_lower = false;
    bool is_upper = false;
    Move move{};
  };

  static int shifted(int score, int ply) {
    if (std::abs(score) < win / 2) return score;
    return score > 0 ? score + ply : score - ply;
  }

  int after(const G& game, const State& state, Move move, int depth, int alpha, int beta, int ply) {
    const State next = game.after(state, move);
    return game.to_move(next) == game.to_move(state)
               ? search(game, next, depth - 1, alpha, beta, ply + 1)
               : -search(game, next, depth - 1, -beta, -alpha, ply + 1);
  }

  int search(const G& game, const State& state, int depth, int alpha, int beta, int ply) {
    if (++nodes_ % 1024 == 0) out_of_time_ = nodes_ >= max_nodes_ || Clock::now() >= deadline_;
    if (games::is_over(game, state)) {
      return games::final_value(game, state, game.to_move(state)) * (win - ply);
    }
    if (depth == 0) return material(state);

    const std::uint64_t hash = game.hash(state);
    Entry& entry = table_[hash % table_size];
    std::optional<Move> first;
    if (entry.hash == hash) {
      const int score = shifted(entry.score, -ply);
      if (entry.depth >= depth &&
          ((entry.is_lower && entry.is_upper) || (entry.is_lower && score >= beta) ||
           (entry.is_upper && score <= alpha))) {
        return score;
      }
      first = entry.move;
    }

    int best = -2 * win;
    Move best_move{};
    const auto try_move = [&](Move move) {
      const int score = after(game, state, move, depth, std::max(alpha, best), beta, ply);
      if (score > best) best_move = move;
      best = std::max(best, score);
      return best < beta && !out_of_time_;
    };
    if (!first || try_move(*first)) {
      game.for_each_move(state, [&](Move move) { return move == first || try_move(move); });
    }
    if (!out_of_time_) {
      entry = {hash,
               static_cast<std::int16_t>(shifted(best, ply)),
               static_cast<std::int8_t>(depth),
               best > alpha,
               best < beta,
               best_move};
    }
    return best;
  }

  double seconds_;
  std::uint64_t max_nodes_;
  games::Random random_;
  std::vector<Entry> table_;
  Clock::time_point deadline_;
  std::uint64_t nodes_ = 0;
  bool out_of_time_ = false;
};

}  // namespace textbook
