#include "runtime/games/russian/paratrooper.hpp"

#include <games/engines/paratrooper.hpp>
#include <games/rules/paratrooper/display.hpp>
#include <games/rules/paratrooper/encoding.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "runtime/games/entry.hpp"

namespace games::detail {

namespace {

template <class G>
OpenedMatch open_board(const typename G::Options& board, OptionReader& options,
                       const Setup& setup) {
  const G game(board);
  options.settle("turns", *game.options().turns);
  return open_match<ParatrooperExpert>(game, options, setup);
}

OpenedMatch open_paratrooper(OptionReader& options, const Setup& setup) {
  const Paratrooper::Options board{
      .width = options.integer("width", 8),
      .height = options.integer("height", 8),
      .neighbours = options.integer("neighbours", 8),
      .growth = static_cast<games::paratrooper::Growth>(options.choice("growth", {"any", "last"})),
      .turns = options.optional_large_integer("turns")};
  return std::int64_t{board.width} * board.height <= Paratrooper::Cells::capacity
             ? open_board<Paratrooper>(board, options, setup)
             : open_board<LargeParatrooper>(board, options, setup);
}

/// Each move fills a cell.
std::optional<std::uint64_t> count_cells(const Match& match) {
  OptionReader options(match.options());
  const auto width = options.optional_integer("width");
  const auto height = options.optional_integer("height");
  if (!width || !height) return std::nullopt;
  return *width * *height;
}

}  // namespace

template <>
GameEntry builtin_entry<ParatrooperExpert>() {
  return {.name = "paratrooper",
          .title = "Paratrooper encirclement",
          .rules =
              "The board is a torus: leaving by one edge enters at the opposite one. The "
              "paratrooper draws one cross a turn (d4): the first anywhere, each later one on an "
              "empty cell next to a cross (as options, only next to the last cross, or not "
              "diagonally). The guards then draw two noughts on any empty cells, one move each. "
              "The paratrooper wins on drawing the set number of crosses. The guards win as soon "
              "as the paratrooper has no cell to draw on.",
          .opening_moves = 2,
          .open = open_paratrooper,
          .learning = describe_learning<Paratrooper, LargeParatrooper>(),
          .max_moves = count_cells,
          .optional_integers = {"turns"},
          .colours = {{"xX", "bold yellow"}, {"o", "cyan"}},
          .display = describe_display<Paratrooper, LargeParatrooper>(),
          .option_help = {{"width", "From 3 to 16."},
                          {"height", "From 3 to 16."},
                          {"neighbours", "8, or 4 if diagonal cells are not neighbours."},
                          {"growth",
                           "Whether a new cross goes next to any cross, or next to the last."},
                          {"turns", "The crosses that win. By default, a quarter of the cells."}},
          .score_help = "A score above 0 is a lead.",
          .translations = {{"ru", paratrooper_in_russian()}}};
}

}  // namespace games::detail
