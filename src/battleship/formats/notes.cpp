#include "battleship/formats/notes.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "battleship/formats/puzzle_text.hpp"
#include "battleship/formats/vocabulary.hpp"

namespace games::detail::battleship {

namespace {

using Numbers = std::vector<int>;
using Words = std::vector<Word>;

constexpr std::string_view list_the_ships =
    "List each ship's length in a line such as 'ships: 3 2 2 1'";

bool has(const Words& words, Meaning meaning) {
  return std::ranges::count(words, meaning, &Word::meaning) > 0;
}

Numbers numbers_in(const Words& words) {
  Numbers numbers;
  for (const Word& word : words) {
    if (word.meaning == Meaning::number) numbers.push_back(word.value);
  }
  return numbers;
}

/// The longest run of numbers with no word between them; empty if they count up as labels do.
Numbers longest_list(const Words& words) {
  Numbers longest;
  Numbers list;
  for (const Word& word : words) {
    if (word.meaning == Meaning::number) {
      list.push_back(word.value);
      if (list.size() > longest.size() && list.size() <= 4 * std::size_t{max_side}) longest = list;
    } else {
      list.clear();
    }
  }
  const auto skips = [](int first, int second) { return second != first + 1; };
  return std::ranges::adjacent_find(longest, skips) == longest.end() ? Numbers{} : longest;
}

/// Whether the numbers give these ships: as lengths, as pairs of a count and a length in either
/// order, or as counts of classes from the longest down. Totals are passed over.
bool match_fleet(Numbers numbers, const Numbers& ships, bool names_classes) {
  const auto are_the_ships = [&](Numbers lengths) {
    std::ranges::sort(lengths, std::greater{});
    return lengths == ships;
  };
  if (are_the_ships(numbers)) return true;
  const int cells = std::reduce(ships.begin(), ships.end());
  std::erase_if(numbers,
                [&](int number) { return number == std::ssize(ships) || number == cells; });
  if (numbers.empty() || are_the_ships(numbers)) return true;
  for (const int count_at : {0, 1}) {
    Numbers lengths;
    for (std::size_t pair = 0; pair + 1 < numbers.size(); pair += 2) {
      lengths.insert(lengths.end(), numbers[pair + count_at], numbers[pair + 1 - count_at]);
    }
    if (numbers.size() % 2 == 0 && are_the_ships(lengths)) return true;
  }
  Numbers lengths;
  for (int index = 0; index < std::ssize(numbers); ++index) {
    lengths.insert(lengths.end(), numbers[index], static_cast<int>(numbers.size()) - index);
  }
  return names_classes && are_the_ships(lengths);
}

/// Whether a cell and a mark are named, as in `c4 is water` or `a submarine at c4`.
bool gives_hint(const Words& words) {
  const auto is_cell = [](const Word& letter, const Word& number) {
    return letter.text.size() == 1 && letter.text >= "a" && letter.text <= "p" && number.value > 0;
  };
  return std::ranges::adjacent_find(words, is_cell) != words.end() &&
         std::ranges::any_of(words,
                             [](const Word& word) { return named_mark(word.text).has_value(); });
}

class NoteChecker {
 public:
  NoteChecker(const Headings& headings, const Clues& clues, Warnings& warnings)
      : headings_(headings), clues_(clues), warnings_(warnings) {}

  void check(const Line& note, Words words) {
    check_row_with_remark(note);
    check_misspelt_heading(note);
    check_legend_in_note(note, headings_.legend, clues_);
    check_numbers_option(note, words);
    take_size(note, words);
    const bool of_lines = has(words, Meaning::rows) || has(words, Meaning::columns);
    if (gives_hint(words)) {
      warn(note, "no hint was taken from it. Put each mark in the grid");
    } else if (of_lines) {
      check_tallies(note, words);
    } else if (has(words, Meaning::ships) || has(words, Meaning::ship_class)) {
      check_fleet(note, words);
    } else {
      check_list(note, words);
    }
  }

  /// A fleet may take a line for each class of ship.
  void check_fleet_of_several_lines() {
    if (!fleet_note_ || match_fleet(fleet_numbers_, clues_.ships, true)) return;
    warn(*fleet_note_,
         concat("the fleet was taken to be ", join(clues_.ships, " "), ". ", list_the_ships));
  }

 private:
  bool is_given(const std::string& heading) const { return headings_.lines.contains(heading); }

  void warn(const Line& note, std::string_view advice) {
    constexpr std::size_t most_warnings = 10;
    if (warnings_.size() >= most_warnings) return;
    warn_of_line(warnings_, note.number, quote(trim(note.text)), " was passed over as a note, and ",
                 advice);
  }

  /// Warns of a row such as `~~~~~~ coast`, which has too few dots to be recognised as one.
  void check_row_with_remark(const Line& note) {
    const std::string_view text = trim(note.text);
    const std::string_view first = text.substr(0, text.find(' '));
    if (std::ssize(first) == clues_.width && std::ranges::all_of(first, is_mark) &&
        first.size() > 3 && !headings_.size[rows_axis]) {
      warn(note, "no row was taken from it. If it is one, remove the words after the cells");
    }
  }

  /// Catches `ship: 2 1` or `widht: 8`. One that would change nothing is left as a title.
  void check_misspelt_heading(const Line& note) {
    const auto [key, values, has_colon] = split_at_key(note.text);
    const Words words = words_of(values);
    const Numbers numbers = numbers_in(words);
    const std::string name = nearest_heading(key);
    if (!has_colon || words.empty() || is_given(name)) return;
    if (name == "marks" && values.find('=') != std::string_view::npos) {
      refuse_line(note.number, not_a_heading(key));
    }
    if (numbers.size() != words.size()) return;
    if ((name == "ships" && numbers != clues_.ships) || name == "rows" || name == "columns") {
      refuse_line(note.number, not_a_heading(key));
    }
    if ((name == "width" && numbers[0] != clues_.width) ||
        (name == "height" && numbers[0] != clues_.height) ||
        (name == "version" && numbers[0] != puzzle_version)) {
      warn(note, concat("may be meant for the heading '", name, "'"));
    }
  }

  /// Catches `number: false` or `played without numbers`.
  void check_numbers_option(const Line& note, const Words& words) {
    if (is_given("numbers") || !has(words, Meaning::negation)) return;
    const auto subject = std::ranges::find_if(words, [](const Word& word) {
      return word.meaning == Meaning::numbers ||
             (word.text.starts_with('n') && !suggestion(word.text, {"numbers"}).empty());
    });
    if (subject == words.end()) return;
    const bool is_set_false = subject + 1 != words.end() && subject[1].text == "false";
    if (is_set_false || (words.back().meaning == Meaning::negation && words.end() - subject <= 3)) {
      refuse_line(note.number,
                  "this seems to turn the numbers off. Did you mean 'numbers: false'?");
    }
    const auto near =
        std::ranges::subrange(subject - std::min<std::ptrdiff_t>(subject - words.begin(), 1),
                              subject + std::min<std::ptrdiff_t>(words.end() - subject, 3));
    if (subject->text != "number" &&
        std::ranges::count(near, Meaning::negation, &Word::meaning) > 0) {
      warn(note, "misses will come with numbers. To turn them off, add the line 'numbers: false'");
    }
  }

  /// Removes a size such as `10x10`, so that it is not taken for a fleet.
  void take_size(const Line& note, Words& words) {
    const auto is_times = [](const Word& word) { return plain_sign(word.text) == "x"; };
    const auto times = std::ranges::find_if(words, is_times);
    if (std::ranges::count_if(words, is_times) != 1 || times == words.begin() ||
        times + 1 == words.end())
      return;
    const Numbers sides = {times[-1].value, times[1].value};
    constexpr int smallest_sea = 4;
    if (std::ranges::is_permutation(sides, Numbers{clues_.width, clues_.height})) {
      words.erase(times - 1, times + 2);
    } else if (std::ranges::min(sides) >= smallest_sea && !is_given("width") &&
               !is_given("height")) {
      warn(note, concat("the grid was read as ", clues_.width, " by ", clues_.height,
                        ". Give the size in the lines 'width: N' and 'height: N'"));
    }
  }

  void check_tallies(const Line& note, const Words& words) {
    const bool of_rows = has(words, Meaning::rows);
    const bool of_columns = has(words, Meaning::columns);
    if ((!of_rows || headings_.tallies[rows_axis]) &&
        (!of_columns || headings_.tallies[columns_axis]))
      return;
    constexpr std::string_view advice =
        "Give tallies in lines such as 'rows: 2 0 1' and 'columns: 1 ? 0'";
    if (longest_list(words).size() > 2)
      refuse_line(note.number, "this seems to give tallies. ", advice);
    // `10 rows x 10 columns` and `rows 1 to 10` give the size.
    Numbers numbers = numbers_in(words);
    if (numbers.size() < 2 || (numbers.size() == 2 && of_rows && of_columns)) return;
    std::erase_if(numbers, [&](int number) {
      return number == 1 || number == clues_.width || number == clues_.height;
    });
    if (!numbers.empty()) warn(note, concat("no tally was taken from it. ", advice));
  }

  void check_fleet(const Line& note, const Words& words) {
    const Numbers numbers = numbers_in(words);
    const bool names_classes = has(words, Meaning::ship_class);
    if (is_given("ships") && !names_classes && longest_list(words).size() > 2 &&
        !match_fleet(numbers, clues_.ships, false)) {
      warn(note, concat("the fleet was taken from line ", headings_.ships.line));
    }
    if (is_given("ships") || match_fleet(numbers, clues_.ships, names_classes)) return;
    const bool says_nothing_else = !has(words, Meaning::other);
    const bool is_range = std::ranges::count(words, "to", &Word::text) > 0;
    if (longest_list(words).size() > 2 || (says_nothing_else && numbers.size() > 2 && !is_range)) {
      refuse_line(note.number, "this seems to give a fleet, in a form that is not read. ",
                  list_the_ships);
    }
    const auto counts_ships = [](const Word& first, const Word& second) {
      return first.meaning == Meaning::number && first.value > 1 &&
             second.meaning == Meaning::ships;
    };
    if (says_nothing_else || names_classes || numbers.size() > 1 ||
        std::ranges::adjacent_find(words, counts_ships) != words.end()) {
      if (!fleet_note_) fleet_note_ = note;
      std::ranges::copy(numbers, std::back_inserter(fleet_numbers_));
    }
  }

  /// Catches a list of numbers after an unknown word, perhaps in another language.
  void check_list(const Line& note, const Words& words) {
    const Numbers list = longest_list(words);
    const bool gives_lengths = list.size() > 1 && !has(words, Meaning::other) &&
                               list != Numbers{clues_.width, clues_.height};
    if ((list.size() < 3 && !gives_lengths) || match_fleet(list, clues_.ships, false)) return;
    const bool may_be_tallies =
        (std::ssize(list) == clues_.height && !headings_.tallies[rows_axis]) ||
        (std::ssize(list) == clues_.width && !headings_.tallies[columns_axis]);
    if (is_given("ships") && !may_be_tallies) return;
    // A fleet is listed in order, and has several ships of one length.
    const bool is_like_fleet =
        (std::ranges::is_sorted(list) || std::ranges::is_sorted(list, std::greater{})) &&
        std::ranges::adjacent_find(list) != list.end();
    constexpr std::string_view advice =
        "Put 'ships:', 'rows:' or 'columns:' before them, or remove the line";
    if (list.size() > 3 && (is_like_fleet || may_be_tallies)) {
      refuse_line(note.number, "these numbers may be a fleet or tallies. ", advice);
    }
    warn(note, concat("its numbers may be a fleet or tallies. ", advice));
  }

  const Headings& headings_;
  const Clues& clues_;
  Warnings& warnings_;
  std::optional<Line> fleet_note_;  // The first that speaks of ships and does not fit the fleet.
  Numbers fleet_numbers_;           // The numbers in all such notes.
};

}  // namespace

void check_notes(const std::vector<Line>& notes, const Headings& headings, const Clues& clues,
                 Warnings& warnings) {
  NoteChecker checker(headings, clues, warnings);
  const bool names_classes = std::ranges::any_of(
      notes, [](const Line& note) { return has(words_of(note.text), Meaning::ship_class); });
  for (const Line& note : notes) {
    Words words = words_of(note.text);
    // `Battleship` is the name of the game, unless other classes of ship are named too.
    for (Word& word : words) {
      if (names_classes && word.text.starts_with("battleship")) word.meaning = Meaning::ship_class;
    }
    checker.check(note, std::move(words));
  }
  checker.check_fleet_of_several_lines();
}

}  // namespace games::detail::battleship
