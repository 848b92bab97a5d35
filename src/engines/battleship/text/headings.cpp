#include "engines/battleship/text/headings.hpp"

#include <algorithm>
#include <map>

namespace games::detail::battleship {

namespace {

using Words = std::vector<std::string_view>;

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

Words words_in(std::string_view values) { return split(values, " \t,;|()*"); }

bool is_value(std::string_view word) { return word == "?" || small_number(word); }

int read_number(std::string_view word, int least, int most, std::string_view what, int line) {
  const auto number = small_number(word);
  if (!number || *number < least || *number > most) {
    refuse_line(line, what, " must be a number from ", least, " to ", most, ", not ", quote(word));
  }
  return *number;
}

/// A ship that is too long is refused later, when the grid may have proved too large as well.
int read_length(std::string_view word, int line) {
  const auto length = small_number(word);
  return length > max_side ? *length : read_number(word, 1, max_side, "a ship's length", line);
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
  const Words words = words_in(values);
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

}  // namespace

void check_tally_count(int count, Axis axis, int line) {
  if (count <= max_side) return;
  throw TooLarge(concat("line ", line, ": these tallies are for ", count,
                        axis == rows_axis ? " rows" : " columns", ", and a sea is at most ",
                        max_side, " by ", max_side));
}

Headings take_headings(std::vector<Line>& lines) {
  const auto names = heading_names();
  Headings headings;
  std::map<std::string, int> seen;
  std::erase_if(lines, [&](const Line& line) {
    const std::string_view text = line.text;
    const auto colon = text.find_first_of(":=");
    const bool has_colon = colon != std::string_view::npos;
    const auto end = has_colon ? colon : std::min(text.find_first_of("0123456789?"), text.size());
    const std::string name = canonical(text.substr(0, end));
    const std::string_view values = text.substr(end + has_colon);
    const Words words = words_in(values);
    const bool all_values = !words.empty() && std::ranges::all_of(words, is_value);
    if (std::ranges::find(names, name) == names.end()) {
      // Dropping it as a title would lose the fleet or the tallies without a word.
      const bool is_word = std::ranges::any_of(
          name, [](char letter) { return static_cast<unsigned char>(letter) >= 'a'; });
      if (has_colon && all_values && words.size() > 2 && is_word && name.size() > 2 &&
          !name.ends_with("unnamed") && text.find(':', colon + 1) == std::string_view::npos) {
        refuse_line(line.number, quote(trim(text.substr(0, end))), " is none of the headings ",
                    join(names, ", "), '.', suggestion(name, names));
      }
      return false;
    }
    if (!has_colon && !all_values) return false;
    if (name == "marks" && all_values && words.size() == 1) return false;  // A score, in a title.
    if (const auto [earlier, is_new] = seen.emplace(name, line.number); !is_new) {
      refuse_line(line.number, "'", name, "' was given already, on line ", earlier->second,
                  ", and a text holds one puzzle");
    }
    read_heading(name, values, line.number, headings);
    return true;
  });
  return headings;
}

}  // namespace games::detail::battleship
