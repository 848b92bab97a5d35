#include <algorithm>
#include <functional>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/rules/battleship/options.hpp>

namespace games::detail::battleship {

namespace {

int checked_side(std::string_view name, std::int64_t length) {
  if (length < 1 || length > max_side) {
    throw InvalidOption(concat(name, " must be from 1 to ", max_side, ", not ", length));
  }
  return static_cast<int>(length);
}

void apply_mask(std::string_view mask, Clues& clues) {
  constexpr std::size_t longest = 10'000;
  if (mask.size() > longest) throw InvalidOption(concat("mask is longer than ", longest, " bytes"));
  const std::string folded = join(split(fold(mask), " \t"), "");
  const auto rows = split(folded, "/\r\n");
  clues.height = checked_side("the mask's height", std::ssize(rows));
  clues.width = checked_side("the mask's width", std::ssize(rows.front()));
  for (int row = 0; row < clues.height; ++row) {
    if (rows[row].find_first_not_of(".~") != std::string_view::npos) {
      throw InvalidOption(concat("row ", row + 1, " of the mask is ", quote(rows[row]),
                                 ": use . for sea and ~ for land"));
    }
    if (std::ssize(rows[row]) != clues.width) {
      throw InvalidOption(concat("row ", row + 1, " of the mask has ", rows[row].size(),
                                 " cells, but row 1 has ", clues.width));
    }
    for (int column = 0; column < clues.width; ++column) {
      clues.marks[cell_at(row, column)] = static_cast<Mark>(rows[row][column]);
    }
  }
}

void check_ships(const Clues& clues) {
  constexpr std::size_t most_ships = (max_side / 2) * (max_side / 2);
  if (clues.ships.empty() || clues.ships.size() > most_ships) {
    throw InvalidOption(
        concat("ships must list from 1 to ", most_ships, " lengths, not ", clues.ships.size()));
  }
  for (const int length : clues.ships) {
    if (length < 1 || length > std::max(clues.width, clues.height)) {
      throw InvalidOption(concat("ships: one of length ", length, " cannot fit on a sea of ",
                                 clues.width, " by ", clues.height));
    }
  }
}

}  // namespace

Clues empty_sea(const games::battleship::Options& options) {
  Clues clues;
  clues.width = checked_side("width", options.width.value_or(clues.width));
  clues.height = checked_side("height", options.height.value_or(clues.height));
  if (options.mask) apply_mask(*options.mask, clues);
  if (options.width.value_or(clues.width) != clues.width ||
      options.height.value_or(clues.height) != clues.height) {
    throw InvalidOption(concat("the mask is ", clues.width, " wide and ", clues.height,
                               " high, which is not the width and height given"));
  }
  clues.ships = options.ships;
  std::ranges::sort(clues.ships, std::greater{});
  check_ships(clues);
  clues.numbers = options.numbers;
  return clues;
}

}  // namespace games::detail::battleship
