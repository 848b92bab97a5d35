#include <games/core/text.hpp>
#include <games/rules/battleship/cells.hpp>

#include "core/unicode.hpp"

namespace games::detail::battleship {

std::vector<std::string> cell_names(const Cells& cells) {
  std::vector<std::string> names;
  for (const int cell : cells) names.push_back(games::battleship::cell_name(cell));
  return names;
}

std::string fold_columns(std::string_view text) {
  constexpr std::u32string_view russian_columns = U"абвгдежзиклмнопр";
  std::u32string points = to_code_points(fold(text));
  for (char32_t& point : points) {
    const auto column = russian_columns.find(point);
    if (column != std::u32string_view::npos) point = static_cast<char32_t>(U'a' + column);
  }
  return to_utf8(points);
}

}  // namespace games::detail::battleship

namespace games::battleship {

std::string cell_name(int cell) { return detail::cell_name(column_of(cell), row_of(cell)); }

std::optional<int> parse_cell(std::string_view text) {
  const auto cells = detail::parse_cells(detail::battleship::fold_columns(text));
  if (!cells || cells->size() != 1) return std::nullopt;
  const auto [column, row] = cells->front();
  if (column >= max_side || row >= max_side) return std::nullopt;
  return cell_at(row, column);
}

}  // namespace games::battleship
