#include "battleship/formats/legend.hpp"

#include "battleship/constraints.hpp"
#include "battleship/formats/puzzle_text.hpp"
#include "core/unicode.hpp"

namespace games::detail::battleship {

std::string plain_sign(std::string_view sign) {
  return std::string(sign == "х" ? "x" : sign == "о" ? "o" : sign);
}

std::optional<Mark> named_mark(std::string_view name) {
  constexpr std::pair<std::string_view, Mark> names[] = {
      {"unknown", Mark::unknown},   {"water", Mark::water},     {"miss", Mark::water},
      {"land", Mark::water},        {"hit", Mark::hit},         {"sunk", Mark::sunk},
      {"ship", Mark::ship},         {"single", Mark::single},   {"submarine", Mark::single},
      {"left", Mark::left_end},     {"right", Mark::right_end}, {"top", Mark::top_end},
      {"bottom", Mark::bottom_end}, {"middle", Mark::middle},   {"вода", Mark::water},
      {"мимо", Mark::water},        {"промах", Mark::water},    {"ранен", Mark::hit},
      {"попадание", Mark::hit},     {"убит", Mark::sunk},       {"корабль", Mark::ship},
      {"середина", Mark::middle}};
  for (const auto& [known, mark] : names) {
    if (name == known) return mark;
  }
  return std::nullopt;
}

Legend read_legend(std::string_view text, int line) {
  const auto words = split(text, " \t,;|=");
  Legend legend;
  for (std::size_t index = 0; index < words.size(); index += 2) {
    const std::string_view sign = words[index];
    const std::string name = index + 1 < words.size() ? plain_sign(words[index + 1]) : "";
    const auto mark =
        name.size() == 1 && is_mark(name[0]) ? static_cast<Mark>(name[0]) : named_mark(name);
    if (to_code_points(sign).size() != 1 || !mark) {
      refuse_line(
          line, quote(concat(sign, '=', name)),
          " is not a sign and its meaning, as in 'marks: x=water #=middle'. The meanings are "
          "unknown, water, hit, sunk, ship, single, left, right, top, bottom and middle");
    }
    if (!legend.emplace(plain_sign(sign), *mark).second) {
      refuse_line(line, quote(sign), " is given two meanings");
    }
  }
  return legend;
}

void check_legend_in_note(const Line& note, const Legend& legend, const Clues& clues) {
  auto words = split(note.text, " \t,;|:=().");
  std::erase_if(words, [](std::string_view word) {
    return word == "is" || word == "a" || word == "means" || word == "for" || word == "-" ||
           word == "это";
  });
  // At the start of a line, these are Markdown's headings and bullets.
  const bool is_markdown =
      trim(note.text).find_first_of("#*+") == 0 && trim(note.text).find_first_of("=:-") > 2;
  for (std::size_t index = is_markdown ? 1 : 0; index + 1 < words.size(); ++index) {
    const std::string sign = plain_sign(words[index]);
    if (sign.size() != 1 || sign.find_first_of("xo#*+~") != 0 || legend.contains(sign)) continue;
    const auto mark = static_cast<Mark>(sign[0]);
    const auto meant = named_mark(words[index + 1]);
    if (!meant || meant == mark || marked(clues, mark).empty()) continue;
    // A ship's mark may be described as `ship`, or as `ship that is hit`.
    const bool goes_on = index + 2 < words.size() && to_code_points(words[index + 2]).size() > 1;
    if (meant == Mark::ship && sign != "~" && (sign == "o" || sign == "+" || goes_on)) continue;
    refuse_line(note.number, "this gives ", quote(sign),
                " a meaning of its own. To use it, add the line 'marks: ", sign, '=',
                words[index + 1], "'");
  }
}

}  // namespace games::detail::battleship
