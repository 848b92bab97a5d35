#include "search/tiles.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace games::detail::ranked {

namespace {

/// A counting sort, since a table has tens of millions of conversions.
std::vector<DecisiveConversion> sort_by_distance(
    const std::vector<DecisiveConversion>& conversions) {
  std::array<std::uint32_t, PackedEnding::max_count + 2> starts{};
  for (const DecisiveConversion& conversion : conversions) ++starts[conversion.distance + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<DecisiveConversion> sorted(conversions.size());
  for (const DecisiveConversion& conversion : conversions)
    sorted[starts[conversion.distance]++] = conversion;
  return sorted;
}

Successors combine_successors(const Side& side, std::size_t stripe, std::size_t row) {
  const Successors* successors = &side.successors[stripe * side.rows];
  Successors any{};
  for (const std::uint32_t slot : side.slides.from(row)) {
    const Successors& after = successors[slot / reflections];
    for (unsigned reflection = 0; reflection < reflections; ++reflection)
      any[reflection] |= after[reflection ^ slot % reflections];
  }
  return any;
}

}  // namespace

void initialize(Tile& tile, const ConversionFinder& find_conversions) {
  Side& side = *tile.side;
  const std::size_t first_column = tile.stripe * tile_size;
  const std::size_t columns = std::min(tile_size, side.opponents.orbits() - first_column);
  std::vector<DecisiveConversion> decisive;
  Conversions conversions;
  for (std::uint8_t reflection = 0; reflection < reflections; ++reflection) {
    std::array<Word, tile_size> enemies{};
    std::array<Word, 64> columns_on_cell{};
    for (std::size_t column = 0; column < columns; ++column) {
      enemies[column] = side.opponents.at((first_column + column) * reflections + reflection);
      for (Word left = enemies[column]; left != 0;) {
        columns_on_cell[pop_lowest(left)] |= Word{1} << column;
      }
    }
    for (std::size_t row = 0; row < tile.rows; ++row) {
      const Word own = side.movers.representative(tile.first_row + row);
      Word valid = ~Word{0} >> (tile_size - columns);
      for (Word left = own; left != 0;) valid &= ~columns_on_cell[pop_lowest(left)];
      find_conversions(own, enemies, valid, conversions);
      RowBits& bits = side.row_bits[tile.first_index() + row];
      bits.valid[reflection] = valid;
      bits.can_slide[reflection] = ~conversions.forced;
      bits.can_convert[reflection] = conversions.present;
      for (Word left = conversions.present; left != 0;) {
        const auto column = static_cast<std::uint8_t>(pop_lowest(left));
        const Ending best = conversions.best[column];
        if (best.value == 0) continue;
        // An entry has seven bits for DTM - DTC, which is at most the largest DTM of a conversion.
        if (best.distance > PackedEnding::max_count) {
          throw TooLarge("an ending is too long for the entries of a table");
        }
        decisive.push_back({static_cast<std::uint8_t>(best.distance),
                            static_cast<std::uint8_t>(row), column, reflection, best.value > 0});
      }
    }
  }
  tile.conversions = sort_by_distance(decisive);
}

void start_pass(Tile& tile) {
  Side& side = *tile.side;
  tile.conversions_applied = 0;
  for (std::size_t at = tile.first_index(); at < tile.first_index() + tile.rows; ++at) {
    RowBits& bits = side.row_bits[at];
    for (int reflection = 0; reflection < reflections; ++reflection) {
      bits.unresolved[reflection] = bits.valid[reflection] & ~bits.unresolved[reflection];
      side.successors[at][reflection] = SuccessorBits{0, bits.valid[reflection]};
    }
    side.dirty[at].store(true, std::memory_order_relaxed);
  }
}

void resolve(Tile& tile, int horizon) {
  Side& side = *tile.side;
  const std::size_t first = tile.first_index();
  for (; tile.conversions_applied < tile.conversions.size(); ++tile.conversions_applied) {
    const DecisiveConversion next = tile.conversions[tile.conversions_applied];
    if (next.distance > horizon) break;
    side.newly_resolved[first + next.row].won[next.reflection] |= Word{next.wins} << next.column;
    side.row_bits[first + next.row].can_convert[next.reflection] &= ~bit(next.column);
    side.dirty[first + next.row].store(true, std::memory_order_relaxed);
  }
  for (std::size_t row = 0; row < tile.rows; ++row) {
    if (!side.dirty[first + row].load(std::memory_order_relaxed)) continue;
    side.dirty[first + row].store(false, std::memory_order_relaxed);
    RowBits& bits = side.row_bits[first + row];
    if ((bits.unresolved[0] | bits.unresolved[1] | bits.unresolved[2] | bits.unresolved[3]) == 0)
      continue;
    const Successors any = combine_successors(side, tile.stripe, tile.first_row + row);
    NewlyResolved& newly_resolved = side.newly_resolved[first + row];
    Word resolved = 0;
    for (int reflection = 0; reflection < reflections; ++reflection) {
      const Word winning =
          newly_resolved.won[reflection] | (any[reflection][lost] & bits.can_slide[reflection]);
      const Word not_lost =
          bits.can_convert[reflection] | (any[reflection][not_won] & bits.can_slide[reflection]);
      newly_resolved.won[reflection] = bits.unresolved[reflection] & winning;
      newly_resolved.lost[reflection] = bits.unresolved[reflection] & ~winning & ~not_lost;
      bits.unresolved[reflection] &=
          ~(newly_resolved.won[reflection] | newly_resolved.lost[reflection]);
      resolved |= newly_resolved.won[reflection] | newly_resolved.lost[reflection];
    }
    tile.newly_resolved_rows |= Word{resolved != 0} << row;
  }
}

void propagate(Tile& tile, int counts) {
  const Side& side = *tile.side;
  Side& other = *side.other;
  const std::size_t other_stripe = tile.first_row / tile_size * other.rows;
  const std::size_t first_column = tile.stripe * tile_size;
  Successors* successors = &other.successors[other_stripe + first_column];
  Word columns = 0;
  while (tile.newly_resolved_rows != 0) {
    const int row = pop_lowest(tile.newly_resolved_rows);
    const NewlyResolved newly_resolved =
        std::exchange(side.newly_resolved[tile.first_index() + row], {});
    PackedEnding* endings =
        &side.endings[(tile.first_row + row) * side.opponents.slots() + first_column * reflections];
    for (int reflection = 0; reflection < reflections; ++reflection) {
      columns |= newly_resolved.won[reflection] | newly_resolved.lost[reflection];
      for (Word left = newly_resolved.won[reflection]; left != 0;) {
        const int column = pop_lowest(left);
        endings[column * reflections + reflection].bits += counts;
        successors[column][reflection][not_won] ^= bit(row);
      }
      for (Word left = newly_resolved.lost[reflection]; left != 0;) {
        const int column = pop_lowest(left);
        endings[column * reflections + reflection].bits += counts;
        endings[column * reflections + reflection].bits |= PackedEnding::lost;
        successors[column][reflection][lost] |= bit(row);
      }
    }
  }
  while (columns != 0) {
    for (const std::uint32_t slot : other.slides.from(first_column + pop_lowest(columns))) {
      other.dirty[other_stripe + slot / reflections].store(true, std::memory_order_relaxed);
    }
  }
}

}  // namespace games::detail::ranked
