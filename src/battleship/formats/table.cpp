#include "battleship/formats/table.hpp"

#include <algorithm>
#include <map>

#include "battleship/formats/puzzle_text.hpp"
#include "core/unicode.hpp"

namespace games::detail::battleship {

namespace {

Fields characters_of(std::string_view text) {
  Fields characters;
  for (const char32_t point : to_code_points(text)) characters.push_back(to_utf8({&point, 1}));
  return characters;
}

bool is_single(std::string_view field) {
  return to_code_points(field).size() == 1 || small_number(field) || is_blank(field);
}

/// Whether the field is like `~~~~~`: a horizontal rule, in a grid whose cells have separators.
bool is_run(std::string_view field) {
  return field.size() > 2 && field.find_first_of("~*#+^") == 0 &&
         field.find_first_not_of(field[0]) == std::string_view::npos;
}

/// How many cells a line would give if it were a row with some words in it.
int cells_among_prose(const Line& line) {
  int cells = 0;
  for (const auto word : split(line.text, word_separators)) {
    const auto marks = std::ranges::count_if(word, is_mark);
    if (is_single(word)) {
      ++cells;
    } else if (4 * std::ranges::count(word, '.') > std::ssize(word) &&
               2 * marks > std::ssize(word)) {
      cells += static_cast<int>(marks);
    }
  }
  return cells;
}

Fields split_keeping_blanks(std::string_view text, char separator) {
  if (separator == '|') {
    text = trim(text);
    if (text.size() > 1 && text.front() == '|' && text.back() == '|') {
      text = text.substr(1, text.size() - 2);
    }
  }
  Fields fields;
  for (std::size_t start = 0; start <= text.size();) {
    const auto end = std::min(text.find(separator, start), text.size());
    fields.emplace_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return fields;
}

/// How the lines of one grid are cut into fields.
class FieldSplitter {
 public:
  FieldSplitter(const std::vector<Line>& lines, const Legend& legend) : legend_(legend) {
    const auto most = [&](auto test) {
      return 2 * std::ranges::count_if(lines, test, &Line::text) > std::ssize(lines);
    };
    for (const char separator : {'\t', ';', '|', ','}) {
      const auto cuts_cells = [&](const std::string& text) {
        const Fields fields = split_keeping_blanks(text, separator);
        return fields.size() > 1 && std::ranges::all_of(fields, is_single);
      };
      if (!separator_ && most(cuts_cells)) separator_ = separator;
    }
    plain_ = !separator_ && std::ranges::all_of(lines, [](const Line& line) {
      return split(line.text, word_separators).size() <= 1;
    });
    packed_ = plain_ || (!separator_ && most([](const std::string& text) {
                return !std::ranges::all_of(split(text, word_separators), is_single);
              }));
  }

  bool is_plain() const { return plain_; }
  bool keeps_blanks() const { return separator_.has_value(); }

  Fields cut(std::string_view text) const {
    Fields fields = separator_ ? split_keeping_blanks(text, *separator_) : cut_words(text);
    for (std::string& field : fields) {
      if (is_blank(field)) field.clear();
      if (const auto number = small_number(field)) field = std::to_string(*number);
    }
    return fields;
  }

  /// Whether the line's first word (`end` 0) or its last (1) stands apart from the others.
  bool sets_apart(std::string_view text, int end) const {
    const auto parts = split(trim(text), packed_ ? word_separators : "|:=");
    if (separator_ || parts.size() < 2) return false;
    return is_single(trim(end == 0 ? parts.front() : parts.back()));
  }

  /// Whether the line's one widest gap has as many fields before it as after it.
  bool has_middle_gap(std::string_view text) const {
    const auto words = split(text, word_separators);
    if (separator_ || words.size() < 2) return false;
    std::vector<std::ptrdiff_t> gaps(words.size() - 1);
    for (std::size_t index = 0; index < gaps.size(); ++index) {
      gaps[index] = words[index + 1].data() - words[index].data() - std::ssize(words[index]);
    }
    const auto widest = std::ranges::max_element(gaps);
    const auto middle = words[widest - gaps.begin() + 1].data() - text.data();
    const std::size_t before = cut(text.substr(0, middle)).size();
    return std::ranges::count(gaps, *widest) == 1 && before > 2 &&
           before == cut(text.substr(middle)).size();
  }

 private:
  Fields cut_words(std::string_view text) const {
    const auto words = split(text, word_separators);
    Fields fields;
    for (const auto word : words) {
      const bool is_margin = words.size() > 1 && word.size() <= 3 && small_number(word);
      if (!packed_ || is_margin || (words.size() > 1 && is_prose(word, legend_))) {
        fields.emplace_back(word);
      } else {
        std::ranges::move(characters_of(word), std::back_inserter(fields));
      }
    }
    return fields;
  }

  const Legend& legend_;
  std::optional<char> separator_;
  bool plain_ = false;   // Each line is one word.
  bool packed_ = false;  // Each character is a cell, perhaps with margins.
};

/// Each word with the column of text in which it ends.
std::map<int, std::string> words_by_end(std::string_view text) {
  std::map<int, std::string> words;
  int column = 0;
  for (const auto word : split(text, " ")) {
    const auto passed = text.substr(0, word.data() + word.size() - text.data());
    column += static_cast<int>(to_code_points(passed).size());
    text.remove_prefix(passed.size());
    words[column] = word;
  }
  return words;
}

/// For grids in which spaces stand for unknown cells: aligns numbered rows with the labels above
/// them, if each word ends exactly under a label.
void align_under_labels(const std::vector<Line>& lines, const FieldSplitter& splitter,
                        FieldGrid& table) {
  const auto labels = words_by_end(lines.front().text);
  std::vector<Row> rows = {table.rows.front()};
  if (labels.size() != rows.front().fields.size() || std::ssize(labels) > 2 * max_side) return;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    auto words = words_by_end(lines[index].text);
    if (words.empty() || words.begin()->first >= labels.begin()->first) return;
    Fields fields = splitter.cut(words.extract(words.begin()).mapped());
    for (const auto& [end, label] : labels) {
      const auto word = words.extract(end);
      const Fields cell = word ? splitter.cut(word.mapped()) : Fields{""};
      fields.insert(fields.end(), cell.begin(), cell.end());
    }
    if (!words.empty()) return;
    rows.push_back({lines[index].number, std::move(fields)});
  }
  table.rows = std::move(rows);
}

}  // namespace

int size_of(const std::vector<Row>& rows, Axis axis) {
  return static_cast<int>(axis == rows_axis ? rows.size() : rows.front().fields.size());
}

Fields line_of(const std::vector<Row>& rows, Axis axis, int index) {
  if (axis == rows_axis) return rows[index].fields;
  Fields fields;
  for (const Row& row : rows) fields.push_back(row.fields[index]);
  return fields;
}

int usual_length(const std::vector<Row>& rows) {
  std::map<int, int> counts;
  for (const Row& row : rows) ++counts[static_cast<int>(row.fields.size())];
  return std::ranges::max_element(counts.rbegin(), counts.rend(), {},
                                  [](const auto& entry) { return entry.second; })
      ->first;
}

FieldGrid find_table(const std::vector<Line>& lines, const Legend& legend) {
  std::vector<Line> bare;
  std::ranges::copy_if(lines, std::back_inserter(bare), [&](const Line& line) {
    return !has_prose(line, legend) && !is_rule(line.text);
  });
  if (bare.empty()) throw ParseError("no grid was found: write a line a row, with . for unknown");
  const FieldSplitter splitter(bare, legend);
  std::vector<Row> bare_rows;
  bool has_dashes = false;
  for (const Line& line : bare) {
    bare_rows.push_back({line.number, splitter.cut(line.text)});
    for (const auto& field : bare_rows.back().fields) has_dashes |= field == "-" || field == "_";
  }
  const int length = usual_length(bare_rows);

  FieldGrid table{.rows = {}, .is_plain = splitter.is_plain(), .doubtful_line = {}};
  std::vector<Line> grid_lines;
  std::vector<std::size_t> rules;  // For each rule, the number of rows above it.
  std::optional<int> interruption;
  for (const Line& line : lines) {
    Fields fields = splitter.cut(line.text);
    const bool fits = std::ssize(fields) == length;
    const bool is_drawn = is_ornament(line.text) || (fields.size() == 1 && is_run(fields[0]));
    if (fields.empty() || (!fits && is_drawn)) continue;
    if (is_rule(line.text) && !(has_dashes && fits && std::ranges::all_of(fields, is_single))) {
      if (!table.rows.empty()) rules.push_back(table.rows.size());
    } else if (has_prose(line, legend) && cells_among_prose(line) < std::max(3, length - 2)) {
      table.notes.push_back(line);
      const bool mostly_marks = 2 * std::ranges::count_if(line.text, is_mark) > length;
      if (fits && (splitter.keeps_blanks() || mostly_marks)) table.doubtful_line = line.number;
      if (!table.rows.empty() && !interruption) interruption = line.number;
    } else if (!interruption) {
      table.rows.push_back({line.number, std::move(fields)});
      grid_lines.push_back(line);
    } else if (std::ranges::any_of(fields, [](const auto& field) { return !field.empty(); })) {
      refuse_line(*interruption, "this is not a row of the grid, yet the grid goes on at line ",
                  line.number, ". A text holds one puzzle");
    }
  }
  if (table.rows.empty()) refuse_line(lines.front().number, "no grid was found");

  std::erase(rules, table.rows.size());
  if (!rules.empty() && rules.size() <= 2 && table.rows.size() > 3) {
    // A Markdown table has a rule under its first row whatever that holds.
    table.apart[rows_axis] = {rules.front() == 1 && !splitter.keeps_blanks(),
                              rules.back() == table.rows.size() - 1};
  }
  for (const int end : {0, 1}) {
    const auto apart = std::ranges::count_if(
        grid_lines, [&](const Line& line) { return splitter.sets_apart(line.text, end); });
    table.apart[columns_axis][end] = 2 * apart > std::ssize(grid_lines);
  }
  table.has_middle_gap = std::ranges::all_of(
      grid_lines, [&](const Line& line) { return splitter.has_middle_gap(line.text); });
  const auto is_short = [&](const Row& row) {
    return row.fields.size() < table.rows.front().fields.size();
  };
  if (!splitter.keeps_blanks() && std::ranges::any_of(table.rows, is_short)) {
    align_under_labels(grid_lines, splitter, table);
  }
  return table;
}

}  // namespace games::detail::battleship
