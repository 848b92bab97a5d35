#include "battleship/formats/margins.hpp"

#include <algorithm>
#include <numeric>

#include "battleship/formats/labels.hpp"

namespace games::detail::battleship {

namespace {

constexpr Axis axes[] = {rows_axis, columns_axis};
constexpr int both_ends[] = {0, 1};

bool all_empty(const Fields& fields) { return std::ranges::all_of(fields, &std::string::empty); }

/// Shrinks a bounding box until it holds only the sea. A line here is a row or a column, by axis.
class MarginRemover {
 public:
  MarginRemover(FieldGrid table, Headings& headings)
      : table_(std::move(table)),
        headings_(headings),
        fleet_cells_(std::reduce(headings.ships.value.begin(), headings.ships.value.end())),
        box_{Span{0, static_cast<int>(table_.rows.size())},
             Span{0, static_cast<int>(table_.rows.front().fields.size())}} {}

  std::vector<Row> cells() {
    while (remove_any_labels()) continue;
    remove_tallies();
    for (const Axis axis : axes) remove_padding(axis);
    for (const Axis axis : axes) check_edges(axis);
    if (table_.doubtful_line && !is_size_known(rows_axis) &&
        box_[rows_axis].size() < box_[columns_axis].size()) {
      refuse_two_readings(*table_.doubtful_line, "this may be a title or a row", rows_axis);
    }
    for (const Axis axis : axes) {
      if (labelled_[axis] && !headings_.size[axis]) {
        headings_.size[axis] = {box_[axis].size(), table_.rows.front().line};
      }
    }
    std::vector<Row> rows;
    for (int row = box_[rows_axis].from; row < box_[rows_axis].to; ++row) {
      rows.push_back({table_.rows[row].line, line(rows_axis, row)});
    }
    return rows;
  }

 private:
  const std::string& at(Axis axis, int index, int along) const {
    return axis == rows_axis ? table_.rows[index].fields[along] : table_.rows[along].fields[index];
  }

  Fields line(Axis axis, int index, Span span) const {
    Fields fields;
    for (int along = span.from; along < span.to; ++along) fields.push_back(at(axis, index, along));
    return fields;
  }
  Fields line(Axis axis, int index) const { return line(axis, index, box_[other(axis)]); }

  /// The box without its empty outer lines, but at least one line.
  Span filled(Axis axis) const {
    Span span = box_[axis];
    while (span.size() > 1 && all_empty(line(axis, span.from))) ++span.from;
    while (span.size() > 1 && all_empty(line(axis, span.to - 1))) --span.to;
    return span;
  }
  int edge(Axis axis, int end) const { return end == 0 ? filled(axis).from : filled(axis).to - 1; }

  static Span without(Span span, int index, int end) {
    return end == 0 ? Span{index + 1, span.to} : Span{span.from, index};
  }

  int line_number(Axis axis, int index) const {
    return table_.rows[axis == rows_axis ? index : box_[rows_axis].from].line;
  }

  bool is_size_known(Axis axis) const {
    return headings_.size[axis] || labelled_[axis] || table_.is_plain;
  }

  bool is_margin(Axis axis, int end) const {
    const int index = edge(axis, end);
    const int outermost = end == 0 ? 0 : whole_[axis].to - 1;
    return (labelled_[axis] && !labelled_[axis]->contains(index)) ||
           (table_.apart[axis][end] && index == outermost);
  }

  [[noreturn]] static void refuse_two_readings(int line, const std::string& readings, Axis axis) {
    refuse_line(line, readings, ". Add a line '", size_name(axis),
                ": N' with the size of the sea, or label the rows and columns");
  }

  bool are_labels(const Labels& labels, Axis axis, int end) const {
    // Digits that count up may be numbered misses. But a miss on an edge counts at most 3 between
    // two other misses, and at most 2 at the end of a line, so a longer run must be labels.
    const bool whole = labels.span.size() == box_[other(axis)].size();
    if (labels.letters) return true;
    if (table_.is_plain) return false;
    if (labels.last_number >= (whole ? 3 : 5)) return true;
    if (end == 1 || labelled_[other(axis)]) return false;
    const auto crossing = find_labels(line(other(axis), box_[other(axis)].from));
    return is_margin(axis, end) || (labels.span.from == 1 && crossing && crossing->span.from == 1 &&
                                    at(axis, edge(axis, end), box_[other(axis)].from).size() != 1);
  }

  bool remove_any_labels() {
    for (const int end : both_ends) {
      for (const Axis axis : axes) {
        const int index = edge(axis, end);
        const auto labels = find_labels(line(axis, index));
        const Span rest = without(box_[axis], index, end);
        if (!labels || rest.size() == 0 || !are_labels(*labels, axis, end)) continue;
        const int from = box_[other(axis)].from;
        labelled_[other(axis)] = Span{from + labels->span.from, from + labels->span.to};
        box_[axis] = rest;
        return true;
      }
    }
    return false;
  }

  bool add_up(const Fields& tallies) const {
    int sum = 0;
    for (const auto& field : tallies) sum += small_number(field).value_or(0);
    const bool some_hidden = std::ranges::count(tallies, "?") + std::ranges::count(tallies, "") > 0;
    return sum == fleet_cells_ || (sum < fleet_cells_ && some_hidden);
  }

  /// Looks for a row and a column of numbers that meet in an empty corner or a total.
  void find_unmarked_tallies(std::array<std::optional<int>, 2>& found) const {
    for (const auto& [row_end, column_end] : {std::pair{1, 1}, {0, 0}, {0, 1}, {1, 0}}) {
      if (found[rows_axis].value_or(row_end) != row_end) continue;
      if (found[columns_axis].value_or(column_end) != column_end) continue;
      const int row = edge(rows_axis, row_end);
      const int column = edge(columns_axis, column_end);
      const Fields across = line(rows_axis, row, without(filled(columns_axis), column, column_end));
      const Fields down = line(columns_axis, column, without(filled(rows_axis), row, row_end));
      const std::string& corner = at(rows_axis, row, column);
      if (!all_tallies(across) || !all_tallies(down)) continue;
      if (small_number(corner).value_or(fleet_cells_) != fleet_cells_) continue;
      if (found[rows_axis] || found[columns_axis] || (add_up(across) && add_up(down))) {
        found = {row_end, column_end};
        return;
      }
      if (corner.empty()) {
        check_tally_count(static_cast<int>(across.size()), columns_axis,
                          line_number(rows_axis, row));
        check_tally_count(static_cast<int>(down.size()), rows_axis,
                          line_number(columns_axis, column));
      }
      if (corner.empty() && across.size() > 2 && !is_size_known(rows_axis)) {
        refuse_two_readings(line_number(rows_axis, row),
                            concat("this row looks like tallies, but they and those at the side do "
                                   "not both add up to the fleet's ",
                                   fleet_cells_, " cells"),
                            rows_axis);
      }
    }
  }

  void remove_tallies() {
    if (table_.is_plain && !table_.apart[rows_axis][0] && !table_.apart[rows_axis][1]) return;
    std::array<std::optional<int>, 2> found;  // By axis, the end at which a line of tallies lies.
    for (const Axis axis : axes) {
      const auto& size = headings_.size[axis];
      const bool one_too_many = size && size->value + 1 == box_[axis].size();
      for (const int end : both_ends) {
        const Fields fields = line(axis, edge(axis, end));
        const bool has_numbers = 2 * std::ranges::count_if(fields, is_tally) > std::ssize(fields);
        if (box_[axis].size() > 1 && (is_margin(axis, end) || (one_too_many && has_numbers))) {
          if (std::ranges::any_of(fields, is_tally)) found[axis] = end;
        }
      }
    }
    const auto fills_box = [&](Axis axis) {
      return headings_.size[axis] && headings_.size[axis]->value == box_[axis].size();
    };
    if (!fills_box(rows_axis) && !fills_box(columns_axis)) find_unmarked_tallies(found);
    std::array<int, 2> indices{};
    for (const Axis axis : axes) indices[axis] = edge(axis, found[axis].value_or(0));
    std::array<Span, 2> inner = box_;
    for (const Axis axis : axes) {
      if (found[axis]) inner[axis] = without(box_[axis], indices[axis], *found[axis]);
    }
    if (found[rows_axis] && found[columns_axis]) {
      for (const Axis axis : axes) inner[axis] = common(inner[axis], filled(axis));
    }
    for (const Axis axis : axes) {
      if (!found[axis]) continue;
      const Span span =
          common(inner[other(axis)], labelled_[other(axis)].value_or(whole_[other(axis)]));
      read_tallies(axis, indices[axis], *found[axis], span);
    }
    box_ = inner;
  }

  static Span common(Span first, Span second) {
    return {std::max(first.from, second.from), std::min(first.to, second.to)};
  }

  void read_tallies(Axis axis, int index, int end, Span span) {
    const Fields fields = line(axis, index, span);
    check_tally_count(span.size(), other(axis), line_number(axis, index));
    Tallies tallies;
    for (int along = span.from; along < span.to; ++along) {
      const std::string& field = at(axis, index, along);
      tallies.push_back(small_number(field));
      if ((!field.empty() && !is_tally(field)) || tallies.back() > max_side) {
        refuse_line(axis == rows_axis ? line_number(axis, index) : table_.rows[along].line,
                    quote(field), " stands in the margin, but is no tally");
      }
    }
    const int number = line_number(axis, index);
    if (!add_up(fields)) {
      refuse_line(number, edge_name(axis, end),
                  " is neither labels counting up in order nor tallies ",
                  "that add up to the fleet's ", fleet_cells_, " cells");
    }
    auto& stated = headings_.tallies[other(axis)];
    if (stated && stated->value != tallies) {
      refuse_line(stated->line, "these tallies differ from those in the margin");
    }
    stated = {tallies, number};
    if (!headings_.size[other(axis)]) headings_.size[other(axis)] = {span.size(), number};
  }

  /// Empty outer lines are unknown cells, unless something shows that they lie outside the sea.
  void remove_padding(Axis axis) {
    const Span used = filled(axis);
    Span& box = box_[axis];
    if (labelled_[axis]) {
      for (int index = box.from; index < box.to; ++index) {
        if (labelled_[axis]->contains(index) || all_empty(line(axis, index))) continue;
        refuse_line(line_number(axis, index), axis == rows_axis ? "this row" : "a column",
                    " has no label, and holds no tallies");
      }
      box = common(box, *labelled_[axis]);
    } else if (uses_dots()) {
      box = used;
    } else if (const auto& size = headings_.size[axis];
               size && size->value >= used.size() && size->value < box.size()) {
      if (size->value == used.size()) {
        box = used;
      } else if (used.from == box.from) {
        box.to = box.from + size->value;
      } else if (used.to == box.to) {
        box.from = box.to - size->value;
      }
    }
    if (box.size() <= 0) refuse_line(table_.rows.front().line, "there are margins, but no grid");
  }

  bool uses_dots() const {
    return std::ranges::any_of(
        table_.rows, [](const Row& row) { return std::ranges::count(row.fields, ".") > 0; });
  }

  /// Refuses an outer line that could as well be a margin.
  void check_edges(Axis axis) const {
    if (headings_.size[axis] || table_.is_plain) return;
    const Span box = box_[axis];
    const bool square = box.size() == box_[other(axis)].size();
    const bool framed = box.size() != Clues{}.width && !is_size_known(other(axis)) &&
                        filled(other(axis)).size() < box_[other(axis)].size();
    for (const int end : both_ends) {
      const int index = end == 0 ? box.from : box.to - 1;
      const Fields fields = line(axis, index);
      const auto refuse = [&](std::string_view readings) {
        refuse_two_readings(line_number(axis, index), concat(edge_name(axis, end), readings), axis);
      };
      if (all_empty(fields) && !labelled_[axis] && (!square || framed)) {
        refuse(" is empty, and may be unknown cells or padding");
      }
      if (!all_tallies(fields) || fields.size() < 3) continue;
      const bool may_be_tallies = add_up(fields) && !(square && labelled_[axis]);
      if (may_be_tallies || (!labelled_[axis] && (!square || find_labels(fields)))) {
        refuse(" is all numbers, which may be misses, tallies or labels");
      }
    }
  }

  FieldGrid table_;
  Headings& headings_;
  int fleet_cells_;
  std::array<Span, 2> box_;
  std::array<Span, 2> whole_ = box_;
  std::array<std::optional<Span>, 2> labelled_;
};

}  // namespace

std::vector<Row> remove_margins(FieldGrid table, Headings& headings) {
  pad_short_rows(table);
  return MarginRemover(std::move(table), headings).cells();
}

}  // namespace games::detail::battleship
