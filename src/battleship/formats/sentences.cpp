#include "battleship/formats/sentences.hpp"

#include <algorithm>

#include "battleship/formats/lines.hpp"
#include "battleship/formats/vocabulary.hpp"

namespace games::detail::battleship {

namespace {

std::vector<Word> significant_words(std::string_view text) {
  std::vector<Word> words = words_of(text);
  std::erase_if(words, [](const Word& word) { return word.meaning == Meaning::filler; });
  return words;
}

/// Whether the text may be a margin's corner, such as `Row` or `Column totals,`.
bool may_be_corner(std::string_view lead) {
  return trim(lead).find_first_of(" (:=") == std::string_view::npos ||
         lead.find_first_of("\t,;|") != std::string_view::npos;
}

/// The values of a list such as `3, 2 and 1).`; none if anything else stands in it.
std::vector<std::string_view> listed_values(std::string_view text) {
  auto values = split(text.substr(0, text.find_last_not_of(" \t,;|.!)}*") + 1), " \t,;|");
  std::erase_if(values, [](auto word) { return word == "and" || word == "и" || word == "&"; });
  const bool is_list = std::ranges::all_of(values, [](auto word) {
    return word == "?" || (small_number(word) && !word.ends_with(':'));
  });
  if (!is_list) values.clear();
  return values;
}

}  // namespace

std::optional<Statement> read_sentence(std::string_view text) {
  const std::vector<Word> words = significant_words(text);
  const auto has = [&](Meaning meaning) {
    return std::ranges::count(words, meaning, &Word::meaning) > 0;
  };
  if (words.size() == 2 && has(Meaning::numbers) && has(Meaning::negation)) {
    return Statement{"numbers", "false"};
  }
  const std::string_view lead = text.substr(0, text.find_first_of("0123456789?"));
  const std::vector<Word> subject = significant_words(lead);
  auto values = listed_values(text.substr(lead.size()));
  if (subject.size() != 1 || values.size() < 2) return std::nullopt;
  const Statement statement{std::string(heading_of(subject[0].meaning)), join(values, " ")};
  if (statement.name == "ships") {
    // 1, 2, 3 and 4 may also be the standard fleet's distinct lengths, or its counts.
    std::ranges::sort(values);
    return join(values, " ") == "1 2 3 4" ? std::nullopt : std::optional(statement);
  }
  // `Row 3, 5` and `Rows 1 and 2` name lines, and give no tallies.
  const bool is_tallies =
      (statement.name == "rows" || statement.name == "columns") && values.size() > 2;
  return is_tallies && !may_be_corner(lead) ? std::optional(statement) : std::nullopt;
}

}  // namespace games::detail::battleship
