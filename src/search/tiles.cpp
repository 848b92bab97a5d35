#include "search/tiles.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace games::detail::ranked {

namespace {

/// A counting sort: there are tens of millions of exits in all.
std::vector<DueExit> nearest_first(const std::vector<DueExit>& exits) {
  std::array<std::uint32_t, PackedEnding::max_count + 2> starts{};
  for (const DueExit& exit : exits) ++starts[exit.distance + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<DueExit> sorted(exits.size());
  for (const DueExit& exit : exits) sorted[starts[exit.distance]++] = exit;
  return sorted;
}

Replies gather_replies(const Side& side, std::size_t stripe, std::size_t row) {
  const Replies* replies = &side.replies[stripe * side.rows];
  Replies any{};
  for (const std::uint32_t slot : side.slides.from(row)) {
    const Replies& after = replies[slot / reflections];
    for (unsigned way = 0; way < reflections; ++way) any[way] |= after[way ^ slot % reflections];
  }
  return any;
}

}  // namespace

void survey(Tile& tile, const ExitFinder& find_exits) {
  Side& side = *tile.side;
  const std::size_t first_column = tile.stripe * tile_size;
  const std::size_t columns = std::min(tile_size, side.waiters.orbits() - first_column);
  std::vector<DueExit> due;
  Exits exits;
  for (std::uint8_t way = 0; way < reflections; ++way) {
    std::array<Word, tile_size> enemies{};
    std::array<Word, 64> columns_on_cell{};
    for (std::size_t column = 0; column < columns; ++column) {
      enemies[column] = side.waiters.at((first_column + column) * reflections + way);
      for (Word left = enemies[column]; left != 0;) {
        columns_on_cell[pop_lowest(left)] |= Word{1} << column;
      }
    }
    for (std::size_t row = 0; row < tile.rows; ++row) {
      const Word own = side.movers.least(tile.first_row + row);
      Word valid = ~Word{0} >> (tile_size - columns);
      for (Word left = own; left != 0;) valid &= ~columns_on_cell[pop_lowest(left)];
      find_exits(own, enemies, valid, exits);
      Patch& patch = side.patches[tile.first_patch() + row];
      patch.valid[way] = valid;
      patch.sliding[way] = ~exits.forced;
      patch.held[way] = exits.present;
      for (Word left = exits.present; left != 0;) {
        const auto column = static_cast<std::uint8_t>(pop_lowest(left));
        const Ending best = exits.best[column];
        if (best.value == 0) continue;
        // No position's distance exceeds its quiet moves by more than the farthest exit's.
        if (best.distance > PackedEnding::max_count) {
          throw TooLarge("an ending is too long for the entries of a table");
        }
        due.push_back({static_cast<std::uint8_t>(best.distance), static_cast<std::uint8_t>(row),
                       column, way, best.value > 0});
      }
    }
  }
  tile.exits = nearest_first(due);
}

void reopen(Tile& tile) {
  Side& side = *tile.side;
  tile.exits_used = 0;
  for (std::size_t at = tile.first_patch(); at < tile.first_patch() + tile.rows; ++at) {
    Patch& patch = side.patches[at];
    for (int way = 0; way < reflections; ++way) {
      patch.open[way] = patch.valid[way] & ~patch.open[way];
      side.replies[at][way] = Reply{0, patch.valid[way]};
    }
    side.stale[at].store(true, std::memory_order_relaxed);
  }
}

void settle(Tile& tile, int horizon) {
  Side& side = *tile.side;
  const std::size_t first = tile.first_patch();
  for (; tile.exits_used < tile.exits.size(); ++tile.exits_used) {
    const DueExit exit = tile.exits[tile.exits_used];
    if (exit.distance > horizon) break;
    side.newly_settled[first + exit.row].won[exit.reflection] |= Word{exit.wins} << exit.column;
    side.patches[first + exit.row].held[exit.reflection] &= ~bit(exit.column);
    side.stale[first + exit.row].store(true, std::memory_order_relaxed);
  }
  for (std::size_t row = 0; row < tile.rows; ++row) {
    if (!side.stale[first + row].load(std::memory_order_relaxed)) continue;
    side.stale[first + row].store(false, std::memory_order_relaxed);
    Patch& patch = side.patches[first + row];
    if ((patch.open[0] | patch.open[1] | patch.open[2] | patch.open[3]) == 0) continue;
    const Replies any = gather_replies(side, tile.stripe, tile.first_row + row);
    NewlySettled& newly_settled = side.newly_settled[first + row];
    Word settled = 0;
    for (int way = 0; way < reflections; ++way) {
      const Word winning = newly_settled.won[way] | (any[way][lost] & patch.sliding[way]);
      const Word saved = patch.held[way] | (any[way][not_won] & patch.sliding[way]);
      newly_settled.won[way] = patch.open[way] & winning;
      newly_settled.lost[way] = patch.open[way] & ~winning & ~saved;
      patch.open[way] &= ~(newly_settled.won[way] | newly_settled.lost[way]);
      settled |= newly_settled.won[way] | newly_settled.lost[way];
    }
    tile.newly_settled_rows |= Word{settled != 0} << row;
  }
}

void publish(Tile& tile, int counts) {
  const Side& side = *tile.side;
  Side& other = *side.other;
  const std::size_t other_stripe = tile.first_row / tile_size * other.rows;
  const std::size_t first_column = tile.stripe * tile_size;
  Replies* replies = &other.replies[other_stripe + first_column];
  Word columns = 0;
  while (tile.newly_settled_rows != 0) {
    const int row = pop_lowest(tile.newly_settled_rows);
    const NewlySettled newly_settled =
        std::exchange(side.newly_settled[tile.first_patch() + row], {});
    PackedEnding* endings =
        &side.endings[(tile.first_row + row) * side.waiters.slots() + first_column * reflections];
    for (int way = 0; way < reflections; ++way) {
      columns |= newly_settled.won[way] | newly_settled.lost[way];
      for (Word left = newly_settled.won[way]; left != 0;) {
        const int column = pop_lowest(left);
        endings[column * reflections + way].bits += counts;
        replies[column][way][not_won] ^= bit(row);
      }
      for (Word left = newly_settled.lost[way]; left != 0;) {
        const int column = pop_lowest(left);
        endings[column * reflections + way].bits += counts;
        endings[column * reflections + way].bits |= PackedEnding::lost;
        replies[column][way][lost] |= bit(row);
      }
    }
  }
  while (columns != 0) {
    for (const std::uint32_t slot : other.slides.from(first_column + pop_lowest(columns))) {
      other.stale[other_stripe + slot / reflections].store(true, std::memory_order_relaxed);
    }
  }
}

}  // namespace games::detail::ranked
