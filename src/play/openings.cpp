#include <algorithm>

#include <games/play/openings.hpp>

#include "core/files.hpp"
#include "core/unicode.hpp"

namespace games {

std::vector<std::string> load_openings(const std::filesystem::path& path, const Stop& stop) {
  constexpr std::size_t max_bytes = std::size_t{1} << 28;
  const std::string text = detail::decode_text(detail::read_file(path, max_bytes, stop));
  std::vector<std::string> openings;
  for (std::string_view rest = text; !rest.empty();) {
    stop.check();
    std::string_view line = detail::trim(detail::take_line(rest));
    // A spreadsheet quotes a cell that holds commas.
    if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) {
      line = detail::trim(line.substr(1, line.size() - 2));
    }
    if (!line.starts_with('#') && !detail::fold(line).empty()) openings.emplace_back(line);
  }
  if (openings.empty()) throw ParseError(detail::concat(path.string(), " holds no opening"));
  return openings;
}

void detail::refuse_opening(const std::vector<std::string>& openings, std::size_t place,
                            std::string_view cause) {
  throw InvalidOption(concat("opening ", place + 1, ", ", quote(openings[place]), ": ", cause));
}

Transcript detail::parse_opening(std::string_view text) {
  const auto words = split(text, " \t\r\n");
  const auto is = [](std::string_view keyword) {
    return [keyword](std::string_view word) {
      return word.size() == keyword.size() && fold(word) == keyword;
    };
  };
  const auto end = std::ranges::find_if(words, is("moves"));
  const std::vector<std::string> moves(end == words.end() ? end : end + 1, words.end());
  auto first = words.begin();
  if (first == end || (first + 1 == end && is("startpos")(*first))) return {std::nullopt, moves};
  if (first + 1 != end && is("fen")(*first)) ++first;
  const auto offset = [&](std::string_view word) { return word.data() - text.data(); };
  return {
      std::string(text.substr(offset(*first), offset(end[-1]) + end[-1].size() - offset(*first))),
      moves};
}

}  // namespace games
