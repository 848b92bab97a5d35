#include "battleship/formats/labels.hpp"

#include <algorithm>

namespace games::detail::battleship {

bool is_tally(const std::string& field) { return field == "?" || small_number(field); }

bool all_tallies(const Fields& fields) {
  return !fields.empty() && std::ranges::all_of(fields, is_tally);
}

std::optional<Labels> find_labels(const Fields& fields) {
  const auto start = std::ranges::find_if(
      fields, [](const auto& field) { return is_letter_label(field, 0) || small_number(field); });
  if (start == fields.end() || small_number(*start) > 1) return std::nullopt;
  const auto first_number = small_number(*start);
  int size = 0;
  while (start + size != fields.end() &&
         (first_number ? small_number(start[size]) == *first_number + size
                       : is_letter_label(start[size], size))) {
    ++size;
  }
  const auto others = std::ssize(fields) - size - std::ranges::count(fields, "");
  if (others > std::min(size - 1, 3) || std::any_of(start + size, fields.end(), is_tally)) {
    return std::nullopt;
  }
  const int from = static_cast<int>(start - fields.begin());
  return Labels{{from, from + size}, !first_number, first_number.value_or(0) + size - 1};
}

void pad_short_rows(FieldGrid& table) {
  const int length = usual_length(table.rows);
  const auto column = [&](int index) {
    Fields fields;
    for (const Row& row : table.rows) {
      const bool is_header = &row == &table.rows.front() && find_labels(row.fields);
      if (std::ssize(row.fields) == length && !is_header) fields.push_back(row.fields[index]);
    }
    return fields;
  };
  const auto row_labels = length > 1 ? find_labels(column(0)) : std::nullopt;
  const int labelled = row_labels ? 1 : 0;
  const bool may_pad_left = all_tallies(column(labelled));
  const bool may_pad_right = all_tallies(column(length - 1));
  for (int index = 0; index < std::ssize(table.rows); ++index) {
    auto& [line, fields] = table.rows[index];
    const int size = static_cast<int>(fields.size());
    if (size == length) continue;
    // pandas numbers a row of tallies like any other.
    const bool is_numbered = row_labels && may_pad_right && size == length - 1 && index > 1 &&
                             small_number(fields.front()) == row_labels->last_number + 1;
    const bool has_corner =
        is_numbered || (!is_tally(fields.front()) && !is_letter_label(fields.front(), 0));
    const bool are_labels = find_labels(fields).has_value();
    const bool is_margin = (index < 2 || index + 2 >= std::ssize(table.rows)) &&
                           (are_labels || all_tallies({fields.begin() + has_corner, fields.end()}));
    int left = has_corner ? 0 : labelled;
    const int missing = length - size - left;
    const bool right = missing > 0 && may_pad_right &&
                       (missing == 2 || !may_pad_left || table.apart[columns_axis][1]);
    const bool more_left = missing > right && may_pad_left &&
                           (missing == 2 || !may_pad_right || table.apart[columns_axis][0]);
    if (are_labels && !is_margin && !table.is_plain) {
      refuse_line(line, "these labels seem to begin a second grid, but a text holds one puzzle");
    }
    if (table.is_plain || !is_margin || missing != right + more_left) {
      refuse_line(line, "this row has ", size, size == 1 ? " entry" : " entries",
                  ", but most rows have ", length, ". Write . for an unknown cell");
    }
    left += more_left;
    fields.insert(fields.begin(), left, "");
    fields.resize(length);
    if (!are_labels) table.apart[rows_axis][index < 2 ? 0 : 1] = true;
    if (left > 0 || is_numbered) table.apart[columns_axis][0] = true;
    if (right) table.apart[columns_axis][1] = true;
  }
}

}  // namespace games::detail::battleship
