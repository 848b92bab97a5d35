#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <type_traits>
#include <vector>

#include <games/core/moves.hpp>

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
    std::array<std::uint64_t, (sizeof(Move) + 7) / 8> words{};
    std::memcpy(words.data(), &move, sizeof move);
    std::uint64_t hash = 0;
    for (const auto word : words) hash = hash_of(hash ^ word);
    return static_cast<std::uint16_t>(hash);
  } else {
    return 0;  // Its padding bytes hold anything, so such moves are tried in the game's order.
  }
}

template <Game G>
bool is_capture(const G& game, const typename G::State& state, typename G::Move move) {
  constexpr bool has_captures = requires { game.for_each_capture(state, AnyVisitor{}); };
  return has_captures && taken(game, state, move) > 0;
}

/// What the expert thinks of a move, if it has an opinion.
template <class Expert, Game G>
int priority_of(const Expert& expert, const G& game, const typename G::State& state,
                typename G::Move move) {
  if constexpr (requires { expert.move_priority(game, state, move); }) {
    return expert.move_priority(game, state, move);
  } else {
    return 0;
  }
}

/// Which quiet moves have caused cut-offs lately.
class MoveHistory {
 public:
  static constexpr int limit = 1 << 13;
  static constexpr std::size_t bytes = sizeof(std::int16_t) << 17;

  int of(Player player, std::uint16_t key) const { return counts_[2 * key + player]; }

  /// Counts near the limit move less, so old news fades and nothing overflows.
  void add(Player player, std::uint16_t key, int bonus) {
    std::int16_t& count = counts_[2 * key + player];
    count = static_cast<std::int16_t>(count + bonus - count * std::abs(bonus) / limit);
  }

  void clear() { std::ranges::fill(counts_, 0); }

 private:
  std::vector<std::int16_t> counts_ = std::vector<std::int16_t>(bytes / sizeof(std::int16_t));
};

/// One ply's moves, handed out best first. It sorts as it goes, since a cut-off often comes early.
/// Its memory is kept from node to node.
template <class Move>
class MoveQueue {
 public:
  void clear() { size_ = 0; }
  bool empty() const { return size_ == 0; }

  void add(Move move, int priority) {
    if (size_ == capacity_) [[unlikely]] {
      grow();
    }
    moves_[size_] = move;
    priorities_[size_++] = priority;
  }

  Move pop_best() {
    int best = 0;
    int highest = priorities_[0];
    for (int i = 1; i < size_; ++i) {
      best = priorities_[i] > highest ? i : best;
      highest = std::max(highest, priorities_[i]);
    }
    const Move move = moves_[best];
    moves_[best] = moves_[--size_];
    priorities_[best] = priorities_[size_];
    return move;
  }

 private:
  [[gnu::noinline]] void grow() {
    capacity_ = std::max(128, 2 * capacity_);
    moves_.resize(capacity_);
    priorities_.resize(capacity_);
  }

  std::vector<Move> moves_;
  std::vector<int> priorities_;
  int size_ = 0;
  int capacity_ = 0;
};

}  // namespace games::detail
