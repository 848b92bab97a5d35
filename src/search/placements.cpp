#include "search/placements.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace games::detail {

namespace {

std::uint32_t choose(int from, int count) {
  std::uint64_t ways = 1;
  for (int i = 0; i < count; ++i) ways = ways * std::max(from - i, 0) / (i + 1);
  return static_cast<std::uint32_t>(ways);
}

/// Gosper's hack: the next larger number with as many set bits.
std::uint64_t next_combination(std::uint64_t bits) {
  const std::uint64_t carried = bits + (bits & (0 - bits));
  return carried | (bits ^ carried) >> (std::countr_zero(bits) + 2);
}

int reflect(const SlidingBoard& board, int cell, int reflection) {
  const int file = cell % board.stride;
  const int rank = cell / board.stride;
  return ((reflection & 1) != 0 ? board.files - 1 - file : file) +
         ((reflection & 2) != 0 ? board.ranks - 1 - rank : rank) * board.stride;
}

}  // namespace

Placements::Placements(const SlidingBoard& board, int pieces, const Stop& stop)
    : board_(board), pieces_(pieces) {
  // The cells are numbered without gaps here, so that combinations can be stepped through.
  std::array<std::array<std::uint64_t, 64>, reflections> images{};
  int cells = 0;
  for (int cell = 0; cell < 64; ++cell) {
    if (board.neighbours[cell] == 0) continue;
    for (int piece = 0; piece < pieces; ++piece) binomials_[piece][cell] = choose(cells, piece + 1);
    for (int way = 0; way < reflections; ++way) images[way][cells] = bit(reflect(board, cell, way));
    ++cells;
  }

  constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();
  slot_by_rank_.assign(choose(cells, pieces), unseen);
  sets_.reserve(slot_by_rank_.size() + slot_by_rank_.size() / 8);
  std::uint64_t chosen = bit(pieces) - 1;
  for (std::size_t rank = 0; rank < slot_by_rank_.size();
       ++rank, chosen = next_combination(chosen)) {
    if (rank % (1 << 14) == 0) stop.check();
    if (slot_by_rank_[rank] != unseen) continue;
    for (const auto& image : images) {
      std::uint64_t set = 0;
      for (std::uint64_t left = chosen; left != 0;) set |= image[pop_lowest(left)];
      slot_by_rank_[rank_of(set)] = static_cast<std::uint32_t>(sets_.size());
      sets_.push_back(set);
    }
  }
}

int Placements::orbit_size(std::size_t orbit) const {
  const std::uint64_t* first = &sets_[reflections * orbit];
  return reflections / static_cast<int>(std::count(first, first + reflections, *first));
}

}  // namespace games::detail
