#include "battleship/formats/extent.hpp"

#include <algorithm>
#include <map>

namespace games::detail::battleship {

namespace {

/// Rows with no gap between them.
struct Block {
  int line;
  int height;
};

/// A gap is a longer step in the line numbers than is usual, since a grid may be double-spaced.
/// It stands for a blank line, a rule or a heading.
std::vector<Block> blocks_of(const std::vector<Row>& rows) {
  std::map<int, int> steps;
  for (std::size_t index = 1; index < rows.size(); ++index) {
    ++steps[rows[index].line - rows[index - 1].line];
  }
  const auto usual =
      std::ranges::max_element(steps, {}, [](const auto& step) { return step.second; });
  std::vector<Block> blocks;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const int line = rows[index].line;
    if (index == 0 || line - rows[index - 1].line > usual->first) blocks.push_back({line, 0});
    ++blocks.back().height;
  }
  return blocks;
}

std::string second_grid(Axis axis, int size) {
  return concat("a second grid seems to begin ", axis == rows_axis ? "here" : "in this line",
                ", but a text holds one puzzle. Remove the others",
                size > max_side ? ""
                                : concat(", or add a line '", size_name(axis), ": ", size,
                                         "' if it is all one sea"));
}

std::string read_as_one(Axis axis, int size) {
  return concat("the ", axis == rows_axis ? "rows above and below" : "cells on both sides of",
                " the gap here were read as one sea. If they are two grids, remove one; a line '",
                size_name(axis), ": ", size, "' confirms this reading");
}

[[noreturn]] void refuse_size(const std::vector<Row>& rows, int width, int height) {
  std::vector<Block> blocks = blocks_of(rows);
  std::erase_if(blocks, [](const Block& block) { return block.height < 3; });
  if (width <= max_side && blocks.size() > 1)
    refuse_line(blocks[1].line, second_grid(rows_axis, height));
  throw TooLarge(concat("line ", rows.front().line, ": the grid is ", width, " by ", height,
                        ", and a sea is at most ", max_side, " by ", max_side));
}

void check_gaps_between_rows(const std::vector<Row>& rows, Warnings& warnings) {
  const std::vector<Block> blocks = blocks_of(rows);
  const int width = size_of(rows, columns_axis);
  const int height = size_of(rows, rows_axis);
  if (blocks.size() < 2 || width == height) return;
  const auto count_of_height = [&](int size) {
    return std::ranges::count(blocks, size, &Block::height);
  };
  const bool are_alike = count_of_height(blocks[0].height) == std::ssize(blocks);
  if (count_of_height(1) == 0 && (are_alike || count_of_height(width) > 0)) {
    refuse_line(blocks[1].line, second_grid(rows_axis, height));
  }
  warn_of_line(warnings, blocks[1].line, read_as_one(rows_axis, height));
}

/// Looks for two square grids with a line of one sign, or of empty cells, between them.
void check_divider(const std::vector<Row>& rows, Axis axis, Form form, Warnings& warnings) {
  const int side = size_of(rows, other(axis));
  const int size = size_of(rows, axis);
  if (side < 3 || size != 2 * side + 1) return;
  const Fields middle = line_of(rows, axis, side);
  const std::string& sign = middle.front();
  if (std::ranges::count(middle, sign) != side || sign == ".") return;
  const bool uses_dots = std::ranges::any_of(
      rows, [](const Row& row) { return std::ranges::count(row.fields, ".") > 0; });
  const bool may_be_cells = sign.empty() ? !uses_dots : sign.find_first_of("*#+") != 0;
  const int line = rows[axis == rows_axis ? side + 1 : 0].line;
  if (!may_be_cells && form == Form::free) refuse_line(line, second_grid(axis, size));
  warn_of_line(warnings, line, read_as_one(axis, size));
}

}  // namespace

void check_table_size(const FieldGrid& table) {
  const auto& rows = table.rows;
  const int length = usual_length(rows);
  // Room for any margins and padding. It also bounds the work that follows.
  constexpr int longest_side = 8 * max_side;
  if (std::ssize(rows) > longest_side || length > longest_side) {
    refuse_size(rows, length, size_of(rows, rows_axis));
  }
  // Margins hold no unknown cells, so a line that has some belongs to the sea.
  const auto is_unknown = [](const std::string& field) { return field == "." || field == "-"; };
  std::vector<int> unknown_in_column(length);
  int height = 0;
  for (const Row& row : rows) {
    if (std::ssize(row.fields) != length || std::ranges::count_if(row.fields, is_unknown) < 2)
      continue;
    ++height;
    for (int column = 0; column < length; ++column) {
      unknown_in_column[column] += is_unknown(row.fields[column]) ? 1 : 0;
    }
  }
  const auto width = static_cast<int>(
      std::ranges::count_if(unknown_in_column, [](int count) { return count > 1; }));
  if (width > max_side || height > max_side) refuse_size(rows, width, height);
}

void check_extent(const std::vector<Row>& rows, bool has_middle_gap, const Headings& headings,
                  Form form, Warnings& warnings) {
  const int width = size_of(rows, columns_axis);
  const int height = size_of(rows, rows_axis);
  if (width > max_side || height > max_side) refuse_size(rows, width, height);
  const auto is_stated = [&](Axis axis) {
    return headings.size[axis] && headings.size[axis]->value == size_of(rows, axis);
  };
  if (!is_stated(rows_axis)) {
    check_gaps_between_rows(rows, warnings);
    check_divider(rows, rows_axis, form, warnings);
  }
  if (is_stated(columns_axis)) return;
  check_divider(rows, columns_axis, form, warnings);
  if (!has_middle_gap || width <= height) return;
  if (width == 2 * height) refuse_line(rows.front().line, second_grid(columns_axis, width));
  warn_of_line(warnings, rows.front().line, read_as_one(columns_axis, width));
}

}  // namespace games::detail::battleship
