#include "battleship/formats/prose.hpp"

#include <algorithm>

#include <games/rules/battleship/cells.hpp>

#include "core/unicode.hpp"

namespace games::detail::battleship {

namespace {

bool is_letters(std::string_view word) {
  int index = 0;
  return std::ranges::all_of(to_code_points(word), [&](char32_t point) {
    return is_letter_label(to_utf8({&point, 1}), index++);
  });
}

}  // namespace

bool is_letter_label(std::string_view field, int index) {
  constexpr std::u32string_view alphabets[] = {U"abcdefghijklmnop", U"абвгдежзиклмнопр",
                                               U"авсdеfgнійкlмnор", U"a6bгдeж3иkлmhoпp"};
  const std::u32string points = to_code_points(field);
  return points.size() == 1 && index < max_side &&
         std::ranges::any_of(alphabets, [&](auto letters) { return letters[index] == points[0]; });
}

bool is_prose(std::string_view word, const Legend& legend) {
  if (is_blank(word) || is_letters(word)) return false;
  const auto is_letter = [](char32_t point) {
    return (point >= U'a' && point <= U'z') || (point >= U'À' && point < U'\u2000') ||
           point >= U'\u3040';
  };
  const auto is_mark_letter = [&](char32_t point) {
    return std::u32string_view(U"xovхо").find(point) != std::u32string_view::npos ||
           legend.contains(to_utf8({&point, 1}));
  };
  const std::u32string points = to_code_points(word);
  return std::ranges::adjacent_find(points, [&](char32_t first, char32_t second) {
           return is_letter(first) && is_letter(second) &&
                  !(is_mark_letter(first) && is_mark_letter(second));
         }) != points.end();
}

bool has_prose(const Line& line, const Legend& legend) {
  return std::ranges::any_of(split(line.text, word_separators), [&](std::string_view word) {
    return is_prose(word, legend) ||
           (word.starts_with("20") && split(word, "-/").size() == 3 &&
            word.find_first_not_of("0123456789-/") == std::string_view::npos);
  });
}

bool is_ornament(std::string_view text) {
  text = trim(text);
  return text == "~~~" || text == "***" ||
         (text.starts_with('#') && small_number(trim(text.substr(1))));
}

bool is_rule(std::string_view text) {
  return text.find_first_not_of("-=+|:_ \t") == std::string_view::npos &&
         (std::ranges::count(text, '-') > 1 || std::ranges::count(text, '=') > 1 ||
          std::ranges::count(text, '_') > 1);
}

}  // namespace games::detail::battleship
