#include "battleship/formats/vocabulary.hpp"

#include <algorithm>

#include <games/core/text.hpp>
#include <games/rules/battleship/cells.hpp>

#include "core/unicode.hpp"

namespace games::detail::battleship {

namespace {

// In these lists a final * stands for any ending.
constexpr std::pair<Meaning, std::string_view> meanings[] = {
    {Meaning::ships, "ship ships fleet boat boats кораб* флот*"},
    {Meaning::rows, "row rows строк* ряд ряды ряда*"},
    {Meaning::columns, "column columns col cols столб* колонк*"},
    {Meaning::numbers, "numbers digits числа чисел числами цифр*"},
    {Meaning::negation, "no not without off false без нет выкл*"},
    {Meaning::ship_class,
     "carrier* cruiser* destroyer* submarine* линкор* крейсер* эсмин* катер* "
     "палуб* подлод*"},
    {Meaning::filler,
     "the a an are is of and with has have in by for each per to find hidden this these follows as "
     "use uses there x length* size* long cell* square* total* sum sums tally tallies count* "
     "clue* list и по в из на х это длин* размер* клет* сумм* состав* такие"},
};

constexpr std::string_view number_words[] = {"one один одна одно*",
                                             "two два две двух*",
                                             "three три трех* трёх*",
                                             "four четыре* четырёх*",
                                             "five пять пяти*",
                                             "six шесть шести*",
                                             "seven семь",
                                             "eight восемь",
                                             "nine девять",
                                             "ten десять"};

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view entry = list.substr(0, list.find(' '));
    if (entry.ends_with('*') ? word.starts_with(entry.substr(0, entry.size() - 1))
                             : word == entry) {
      return true;
    }
    list.remove_prefix(std::min(entry.size() + 1, list.size()));
  }
  return false;
}

void add_word(const std::string& text, std::vector<Word>& words) {
  for (int index = 0; index < std::ssize(number_words); ++index) {
    if (!is_listed(text, number_words[index])) continue;
    words.push_back({text, Meaning::number, index + 1});
    // A word such as `трёхпалубный` is a length and a ship in one.
    if (text.find("палуб") != std::string::npos) words.push_back({text, Meaning::ship_class});
    return;
  }
  const auto* known = std::ranges::find_if(
      meanings, [&](const auto& entry) { return is_listed(text, entry.second); });
  words.push_back({text, known == std::end(meanings) ? Meaning::other : known->first});
}

bool is_digit(char32_t point) { return point >= U'0' && point <= U'9'; }

bool is_letter(char32_t point) {
  return (point >= U'a' && point <= U'z') || (point >= U'À' && point < U'\u2000');
}

}  // namespace

std::vector<Word> words_of(std::string_view text) {
  const std::u32string points = to_code_points(concat(' ', text, "  "));
  const auto joins_digits = [&](std::size_t at) {
    return (points[at] == U'.' || points[at] == U':') && is_digit(points[at + 1]);
  };
  std::vector<Word> words;
  for (std::size_t end = 1; end < points.size();) {
    const std::size_t start = end++;
    if (is_letter(points[start])) {
      while (is_letter(points[end])) ++end;
      add_word(to_utf8(points.substr(start, end - start)), words);
    } else if (is_digit(points[start])) {
      while (is_digit(points[end]) || joins_digits(end)) ++end;
      const std::string digits = to_utf8(points.substr(start, end - start));
      const bool is_serial =
          points[start - 1] == U'#' ||
          (!words.empty() && is_listed(words.back().text, "no puzzle page level seed задача"));
      const auto value = parse_integer(digits).value_or(max_side + 1);
      words.push_back(is_serial || value > max_side
                          ? Word{digits, Meaning::other}
                          : Word{digits, Meaning::number, static_cast<int>(value)});
    }
  }
  return words;
}

std::string_view heading_of(Meaning meaning) {
  switch (meaning) {
    case Meaning::ships:
      return "ships";
    case Meaning::rows:
      return "rows";
    case Meaning::columns:
      return "columns";
    case Meaning::numbers:
      return "numbers";
    default:
      return "";
  }
}

}  // namespace games::detail::battleship
