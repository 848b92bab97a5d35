#include "rules/notation.hpp"

#include <algorithm>

#include <games/core/error.hpp>

#include "core/unicode.hpp"

namespace games::detail {

namespace {

/// Far above any real move or position; longer text is refused before it is read.
constexpr std::size_t max_text_length = 10'000;

}  // namespace

std::vector<std::string> position_words(std::string_view text, std::size_t min_count,
                                        std::size_t max_count, std::string_view example) {
  const std::string folded = text.size() <= max_text_length ? fold(text) : "";
  const auto words = split(folded, " \t\r\n");
  if (words.size() < min_count || words.size() > max_count) {
    throw ParseError(concat(quote(text), " is not a position: write one like '", example, "'"));
  }
  return {words.begin(), words.end()};
}

std::vector<std::string_view> board_ranks(std::string_view board, int height,
                                          std::string_view hint) {
  auto ranks = split(board, "/");
  if (std::ssize(ranks) != height) {
    throw ParseError(
        concat("the position has ", ranks.size(), " ranks, but the board has ", height, hint));
  }
  std::ranges::reverse(ranks);
  return ranks;
}

void check_rank(std::string_view text, int rank, int length, std::string_view letters) {
  if (text.find_first_not_of(letters) != std::string_view::npos) {
    throw ParseError(concat("rank ", rank + 1, " is ", quote(text),
                            ", but a cell is one of: ", join(letters, " ")));
  }
  if (std::ssize(text) != length) {
    throw ParseError(concat("rank ", rank + 1, " has ", text.size(), " cells, but needs ", length));
  }
}

Player parse_mover(std::string_view word, std::string_view letters) {
  if (word.size() != 1 || letters.find(word) == std::string_view::npos) {
    throw ParseError(concat("the side to move is ", join(letters, " or "), ", not ", quote(word)));
  }
  return static_cast<Player>(letters.find(word));
}

std::vector<Coordinate> move_cells(std::string_view text, std::size_t min_count,
                                   std::size_t max_count, std::string_view example,
                                   const std::function<bool(Coordinate)>& on_board) {
  const auto cells = text.size() <= max_text_length ? parse_cells(fold(text)) : std::nullopt;
  if (!cells || cells->size() < min_count || cells->size() > max_count) {
    // Some Russian letters look like Latin ones, so the example could seem identical to the input.
    const bool is_latin =
        text.size() > max_text_length || std::ranges::all_of(fold(text), is_ascii);
    throw IllegalMove(concat(quote(text), " is not a move: write one",
                             is_latin ? "" : " in Latin letters,", " like ", example));
  }
  for (const Coordinate cell : *cells) {
    if (!on_board(cell)) {
      throw IllegalMove(concat(cell_name(cell.file, cell.rank), " is not on the board"));
    }
  }
  return *cells;
}

std::string format_board(int width, int height, std::string_view between_cells,
                         const CellText& text_of) {
  std::vector<std::string> ranks;
  for (int rank = height - 1; rank >= 0; --rank) {
    std::vector<std::string> cells;
    for (int file = 0; file < width; ++file) {
      if (auto text = text_of({file, rank}); !text.empty()) cells.push_back(std::move(text));
    }
    ranks.push_back(join(cells, between_cells));
  }
  return join(ranks, "/");
}

std::string draw_board(int width, int height, std::size_t cell_width, const CellText& text_of,
                       Player viewer) {
  const std::size_t label_width = std::to_string(height).size();
  const auto line = [&](const std::string& label, const auto& text_of_file) {
    std::string text = concat(std::string(label_width - label.size(), ' '), label, ' ');
    for (int column = 0; column < width; ++column) {
      std::string cell = text_of_file(viewer == 0 ? column : width - 1 - column);
      cell.resize(cell_width, ' ');
      text += concat(' ', cell);
    }
    return text.substr(0, text.find_last_not_of(' ') + 1);
  };
  std::string picture;
  for (int row = 0; row < height; ++row) {
    const int rank = viewer == 0 ? height - 1 - row : row;
    picture += line(concat(rank + 1), [&](int file) { return text_of({file, rank}); }) + '\n';
  }
  return picture + line("", [](int file) { return concat(static_cast<char>('a' + file)); });
}

}  // namespace games::detail
