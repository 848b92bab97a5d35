#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include <games/core/error.hpp>

namespace games::detail {

/// One ply's moves, handed out best first. It sorts as it goes, since a cut-off often comes early.
/// Its memory is kept from node to node.
template <class Move>
class MoveQueue {
 public:
  static constexpr int top_priority = 32'000;

  bool empty() const { return left_ == 0; }

  /// Replaces the contents: `list(add)` calls `add(move, priority, wanted)` for each move.
  template <class List>
  void fill(const List& list) {
    // Locals stay in registers, where members would be read again after each store.
    int size = 0;
    int room = room_;
    Move* moves = moves_.data();
    std::int32_t* ranks = ranks_.data();
    list([&](Move move, int priority, bool wanted) {
      if (size == room) [[unlikely]] {
        room = grow();
        moves = moves_.data();
        ranks = ranks_.data();
      }
      moves[size] = move;
      ranks[size] = static_cast<std::int32_t>(static_cast<std::uint32_t>(priority) << 16) |
                    (last_index - size);
      size += wanted;
      return true;
    });
    if (size > 0) std::fill_n(ranks + size, stride, INT32_MIN);
    size_ = left_ = size;
  }

  Move pop_best() {
    // A rank is a priority with the move's index below it, so the highest says where it is.
    using Lanes [[gnu::vector_size(16)]] = std::int32_t;
    const auto higher = [](Lanes a, Lanes b) { return a > b ? a : b; };
    Lanes best{INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
    for (int i = 0; i < size_; i += stride) {
      Lanes next[stride / 4];
      std::memcpy(&next, &ranks_[i], sizeof next);
      best = higher(best, higher(higher(next[0], next[1]), higher(next[2], next[3])));
    }
    const int index =
        last_index -
        (std::max(std::max(best[0], best[1]), std::max(best[2], best[3])) & last_index);
    ranks_[index] = INT32_MIN;
    --left_;
    return moves_[index];
  }

 private:
  static constexpr int stride = 16;
  static constexpr int last_index = 0xFFFF;

  [[gnu::noinline]] int grow() {
    if (room_ > last_index) throw TooLarge("a position has more moves than a search takes");
    room_ = std::max(128, 2 * room_);
    moves_.resize(room_);
    ranks_.resize(room_ + stride);
    return room_;
  }

  std::vector<Move> moves_;
  std::vector<std::int32_t> ranks_;
  int room_ = 0;
  int size_ = 0;
  int left_ = 0;
};

}  // namespace games::detail
