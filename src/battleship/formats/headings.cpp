#include "battleship/formats/headings.hpp"

#include <algorithm>

#include "battleship/formats/sentences.hpp"

namespace games::detail::battleship {

namespace {

using Tokens = std::vector<std::string_view>;

constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
    {"fleet", "ships"}, {"корабли", "ships"},         {"флот", "ships"},   {"rowtallies", "rows"},
    {"строки", "rows"}, {"columntallies", "columns"}, {"cols", "columns"}, {"столбцы", "columns"}};

std::vector<std::string> heading_names() {
  return {"ships", "rows", "columns", "width", "height", "numbers", "marks", "version"};
}

std::string canonical(std::string_view typed) {
  std::string name = name_key(join(split(typed, "#*|;,"), ""));
  for (const auto& [synonym, meaning] : synonyms) {
    if (name == synonym) return std::string(meaning);
  }
  return name;
}

Tokens words_in(std::string_view values) { return split(values, " \t,;|()*"); }

bool is_value(std::string_view word) { return word == "?" || small_number(word); }

int read_number(std::string_view word, int least, int most, std::string_view what, int line) {
  const auto number = small_number(word);
  if (!number || *number < least || *number > most) {
    refuse_line(line, what, " must be a number from ", least, " to ", most, ", not ", quote(word));
  }
  return *number;
}

/// A ship that is too long is refused later, so that a grid that is too large is reported first.
int read_length(std::string_view word, int line) {
  const auto length = small_number(word);
  return length > max_side ? *length : read_number(word, 1, max_side, "a ship's length", line);
}

/// Refuses `2*3`, `3: 2` and `3 (2)`, in which either number may be the count or the length.
void check_no_counts(std::string_view values, int line) {
  const auto first = values.find_first_of("0123456789");
  if (first == std::string_view::npos) return;
  const auto list = values.substr(first, values.find_last_of("0123456789") - first);
  const auto has = [](std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  const bool is_grouped = has(values.substr(0, first), "(") &&
                          std::ranges::is_sorted(words_in(values), std::greater{}, small_number);
  if (has(list, ":") || has(list, "x") || (has(list, "*") && !has(list, "**")) ||
      (has(list, "(") && !is_grouped)) {
    refuse_line(line, "list each ship's length, with no counts, as in 'ships: 3 2 2 1'");
  }
}

void state_size(std::optional<Stated<int>>& size, int value, int line) {
  if (size && size->value != value) {
    refuse_line(line, "this makes the sea ", value, " cells that way, but line ", size->line,
                " makes it ", size->value);
  }
  size = {value, line};
}

bool read_switch(std::string_view word, int line) {
  for (const std::string_view yes : {"true", "yes", "on", "1"}) {
    if (word == yes) return true;
  }
  for (const std::string_view no : {"false", "no", "off", "0"}) {
    if (word == no) return false;
  }
  refuse_line(line, "numbers must be true or false, not ", quote(word));
}

void read_heading(const std::string& name, std::string_view values, int line, Headings& headings) {
  const Tokens words = words_in(values);
  const std::string whole = join(words, " ");
  if (words.empty()) refuse_line(line, "nothing follows '", name, ":' on its line");
  if (name == "version") {
    if (small_number(whole) == puzzle_version) return;
    refuse_line(line, "this puzzle is of version ", quote(whole), ", and only version ",
                puzzle_version, " can be read: a newer release may be needed");
  } else if (name == "numbers") {
    headings.numbers = read_switch(whole, line);
  } else if (name == "marks") {
    headings.legend = read_legend(values, line);
  } else if (name == "ships") {
    check_no_counts(values, line);
    headings.ships = {{}, line};
    for (const auto word : words) {
      headings.ships.value.push_back(read_length(word, line));
    }
  } else if (name == "width" || name == "height") {
    state_size(headings.size[name == "width" ? columns_axis : rows_axis],
               read_number(whole, 1, max_side, name, line), line);
  } else {
    const Axis axis = name == "rows" ? rows_axis : columns_axis;
    check_tally_count(static_cast<int>(words.size()), axis, line);
    Tallies tallies;
    for (const auto word : words) {
      tallies.emplace_back();
      if (word != "?") tallies.back() = read_number(word, 0, max_side, "a tally, unless ?,", line);
    }
    state_size(headings.size[axis], static_cast<int>(tallies.size()), line);
    headings.tallies[axis] = {tallies, line};
  }
}

bool all_values(const Tokens& words) {
  return !words.empty() && std::ranges::all_of(words, is_value);
}

bool is_heading_name(const std::string& name) {
  return std::ranges::count(heading_names(), name) > 0;
}

bool take_heading(const Line& line, Headings& headings) {
  const auto [key, values, has_colon] = split_at_key(line.text);
  const std::string name = canonical(key);
  const Tokens words = words_in(values);
  if (!is_heading_name(name) || (!has_colon && !all_values(words))) return false;
  // `Marks: 5` is a score, not a legend.
  if (name == "marks" && all_values(words) && words.size() == 1) return false;
  if (const auto [earlier, is_new] = headings.lines.emplace(name, line.number); !is_new) {
    refuse_line(line.number, "'", name, "' was given already, on line ", earlier->second,
                ", and a text holds one puzzle");
  }
  read_heading(name, values, line.number, headings);
  return true;
}

/// Refuses an unknown key before a list of numbers. Skipping it as a title could silently lose the
/// fleet or the tallies.
void refuse_unknown_heading(const Line& line) {
  const auto [key, values, has_colon] = split_at_key(line.text);
  const std::string name = canonical(key);
  const Tokens words = words_in(values);
  const bool is_word = std::ranges::any_of(
      name, [](char letter) { return static_cast<unsigned char>(letter) >= 'a'; });
  if (has_colon && all_values(words) && words.size() > 2 && is_word && name.size() > 2 &&
      !name.ends_with("unnamed") && values.find(':') == std::string_view::npos) {
    refuse_line(line.number, not_a_heading(key));
  }
}

}  // namespace

KeyedLine split_at_key(std::string_view text) {
  const auto colon = text.find_first_of(":=");
  const bool has_colon = colon != std::string_view::npos;
  const auto end = has_colon ? colon : std::min(text.find_first_of("0123456789?"), text.size());
  return {text.substr(0, end), text.substr(end + has_colon), has_colon};
}

std::string nearest_heading(std::string_view key) {
  const std::string name = canonical(key);
  const auto is_near = [&](std::string_view known) {
    return !suggestion(name, {std::string(known)}).empty();
  };
  for (const std::string& known : heading_names()) {
    if (is_near(known)) return known;
  }
  for (const auto& [synonym, meaning] : synonyms) {
    if (is_near(synonym)) return std::string(meaning);
  }
  return "";
}

std::string not_a_heading(std::string_view key) {
  const std::string nearest = nearest_heading(key);
  return concat(quote(trim(key)), " is none of the headings ", join(heading_names(), ", "), '.',
                nearest.empty() ? "" : concat(" Did you mean '", nearest, "'?"));
}

void check_tally_count(int count, Axis axis, int line) {
  if (count <= max_side) return;
  throw TooLarge(concat("line ", line, ": these tallies are for ", count,
                        axis == rows_axis ? " rows" : " columns", ", and a sea is at most ",
                        max_side, " by ", max_side));
}

Headings take_headings(std::vector<Line>& lines) {
  Headings headings;
  std::erase_if(lines, [&](const Line& line) { return take_heading(line, headings); });
  // A heading takes precedence over a sentence on the same subject, which is then left as a note.
  std::erase_if(lines, [&](const Line& line) {
    const auto statement = read_sentence(line.text);
    if (!statement || !headings.lines.emplace(statement->name, line.number).second) return false;
    read_heading(statement->name, statement->values, line.number, headings);
    return true;
  });
  for (const Line& line : lines) refuse_unknown_heading(line);
  return headings;
}

}  // namespace games::detail::battleship
