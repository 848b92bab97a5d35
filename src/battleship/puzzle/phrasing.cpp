#include "battleship/puzzle/phrasing.hpp"

#include <algorithm>

#include <games/core/text.hpp>
#include <games/rules/battleship/fleet.hpp>

#include "core/unicode.hpp"

namespace games::detail::battleship {

namespace {

std::string_view agreeing_form(std::string_view forms, int count) {
  const auto next_form = [&] { forms.remove_prefix(forms.find('|') + 1); };
  const bool follows_numeral = std::ranges::count(forms, '|') == 2;
  const int last_digit = count % 100 / 10 == 1 ? 0 : count % 10;
  if ((follows_numeral ? last_digit : count) != 1) next_form();
  if (follows_numeral && (last_digit == 0 || last_digit > 4)) next_form();
  return forms.substr(0, forms.find('|'));
}

Cells longest_run(const Cells& cells) {
  Cells longest;
  for (const Direction direction : {horizontal, vertical}) {
    for (const int start : cells - forward(cells, direction)) {
      Cells run;
      for (Cells end = Cells::of(start); cells.intersects(end); end = forward(end, direction)) {
        run |= end;
      }
      if (run.size() > longest.size()) longest = run;
    }
  }
  return longest;
}

}  // namespace

std::vector<Cells> runs_of(Cells cells) {
  std::vector<Cells> runs;
  for (; !cells.empty(); cells -= runs.back()) runs.push_back(longest_run(cells));
  std::ranges::sort(runs, {}, &Cells::first);
  return runs;
}

std::string Phrasing::say(std::string_view english, std::string_view russian,
                          std::initializer_list<Phrase> parts) const {
  std::string_view pattern = language_ == Language::english ? english : russian;
  std::string text;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto close = pattern.find('}', open);
    const Phrase& part = std::data(parts)[pattern[open + 1] - '0'];
    text += pattern.substr(0, open);
    text += close == open + 2
                ? std::string_view(part.text)
                : agreeing_form(pattern.substr(open + 3, close - open - 3), part.count);
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string Phrasing::sentence(std::string text) {
  std::u32string points = to_code_points(text += '.');
  const bool is_cell = points[1] >= U'0' && points[1] <= U'9';
  const bool is_small =
      (points[0] >= U'a' && points[0] <= U'z') || (points[0] >= U'а' && points[0] <= U'я');
  // Both alphabets have their capitals at the same distance.
  if (is_small && !is_cell) points[0] -= U'a' - U'A';
  return to_utf8(points);
}

Phrase Phrasing::number(int value) const {
  constexpr const char* words[] = {"no",   "one", "two",   "three", "four",
                                   "five", "six", "seven", "eight", "nine"};
  const bool in_words = language_ == Language::english && value >= 0 && value < std::ssize(words);
  return {in_words ? words[value] : std::to_string(value), value};
}

Phrase Phrasing::list(std::vector<std::string> items, Conjunction conjunction) const {
  const int count = static_cast<int>(items.size());
  if (count < 2) return {join(items, ""), count};
  const std::string last = std::move(items.back());
  items.pop_back();
  const std::string word = conjunction == Conjunction::all ? say("and", "и") : say("or", "или");
  return {concat(join(items, ", "), ' ', word, ' ', last), count};
}

Phrase Phrasing::cells(const Cells& cells, Conjunction conjunction) const {
  std::vector<std::string> names;
  for (const Cells& part : runs_of(cells)) names.push_back(run(part).text);
  return {list(std::move(names), conjunction).text, cells.size()};
}

Phrase Phrasing::run(const Cells& cells) { return {Fleet{cells}.to_string(), cells.size()}; }

Phrase Phrasing::sums(const std::vector<Sum>& sums, Role role) const {
  std::vector<Sum> sorted = sums;
  std::ranges::sort(sorted, {}, [](const Sum& sum) { return std::pair(sum.kind, sum.index); });
  std::vector<std::string> rows, columns, numbers, groups, untallied;
  Phrase total;
  for (const Sum& sum : sorted) {
    if (sum.kind == Sum::Kind::row) {
      rows.push_back(std::to_string(sum.index + 1));
    } else if (sum.kind == Sum::Kind::column) {
      columns.emplace_back(1, static_cast<char>('a' + sum.index));
    } else if (sum.kind == Sum::Kind::number) {
      numbers.push_back(games::battleship::cell_name(sum.index));
      total.text = std::to_string(sum.total);
    } else {
      untallied.push_back(sum.kind == Sum::Kind::untallied_rows
                              ? say("the rows with no tally", "строки без чисел")
                              : say("the columns with no tally", "столбцы без чисел"));
    }
  }
  if (!rows.empty()) {
    groups.push_back(say("{0|row|rows} {0}",
                         role == Role::subject ? "{0|строка|строки} {0}" : "{0|строку|строки} {0}",
                         {list(rows)}));
  }
  if (!columns.empty()) {
    groups.push_back(say("{0|column|columns} {0}", "{0|столбец|столбцы} {0}", {list(columns)}));
  }
  if (numbers.size() == 1) {
    groups.push_back(say("the {1} at {0}", "число {1} на {0}", {list(numbers), total}));
  } else if (!numbers.empty()) {
    groups.push_back(say("the numbers at {0}", "числа на {0}", {list(numbers)}));
  }
  groups.insert(groups.end(), untallied.begin(), untallied.end());
  return {list(groups).text, static_cast<int>(sums.size() + untallied.size())};
}

Phrase Phrasing::mark(Mark mark, const Cells& cells) const {
  struct Name {
    Mark mark;
    const char* english;
    const char* russian;
  };
  constexpr Name names[] = {{Mark::water, "water", "вода"},
                            {Mark::hit, "hit", "попадание"},
                            {Mark::sunk, "sunk ship", "потопленный корабль"},
                            {Mark::ship, "ship cell", "палуба"},
                            {Mark::single, "one-cell ship", "однопалубный корабль"},
                            {Mark::left_end, "left end", "левый конец"},
                            {Mark::right_end, "right end", "правый конец"},
                            {Mark::top_end, "top end", "верхний конец"},
                            {Mark::bottom_end, "bottom end", "нижний конец"},
                            {Mark::middle, "middle", "середина"}};
  std::string name(1, static_cast<char>(mark));
  for (const Name& known : names) {
    if (known.mark == mark) name = say(known.english, known.russian);
  }
  const bool straight = !corners_of(cells).intersects(cells);
  return {say("the {0} at {1}", "{0} на {1}",
              {{name}, straight ? run(cells) : list(cell_names(cells))})};
}

Phrase Phrasing::length(int cells) const {
  constexpr const char* stems[] = {"", "одно", "двух", "трёх", "четырёх", "пяти", "шести"};
  const Phrase stem{cells < std::ssize(stems) ? stems[cells] : concat(cells, '-')};
  return {say("{0}-cell", "{1}палубн", {number(cells), stem})};
}

}  // namespace games::detail::battleship
