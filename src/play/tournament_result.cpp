#include <algorithm>
#include <cmath>

#include <games/play/tournament_result.hpp>

#include "core/unicode.hpp"

namespace games {

namespace {

using detail::concat;
using TextRows = std::vector<std::vector<std::string>>;

std::string signed_text(double number) {
  const long rounded = std::lround(number);
  return concat(rounded > 0 ? "+" : "", rounded);
}

std::string tally_text(const Tally& tally) {
  return tally.games() == 0 ? "" : concat(tally.wins, '-', tally.draws, '-', tally.losses);
}

/// The second column has the names, and is aligned left.
std::string in_columns(const TextRows& rows) {
  const auto length = [](const std::string& text) { return detail::to_code_points(text).size(); };
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], length(row[i]));
  }
  std::vector<std::string> lines;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - length(row[i]), ' ');
      line += concat(i == 1 ? row[i] + padding : padding + row[i], "  ");
    }
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return detail::join(lines, "\n");
}

}  // namespace

std::map<std::string, Rating> TournamentResult::ratings() const {
  std::map<std::string, Rating> by_name;
  for (const Standing& row : standings) by_name[row.name] = row.rating;
  return by_name;
}

std::string TournamentResult::table() const {
  TextRows summary = {{"", "player", "Elo", "95% interval", "score", "won-drawn-lost", "seat 0",
                       "seat 1", "forfeits"}};
  TextRows cross_table = {{"", "against"}};
  for (const Standing& row : standings) {
    const std::string rank = concat(summary.size());
    const long tenths = std::lround(1000 * row.total.score());
    const auto [low, high] = row.rating.interval;
    summary.push_back({rank, row.name, signed_text(row.rating.elo),
                       concat(signed_text(low), " to ", signed_text(high)),
                       row.total.games() > 0 ? concat(tenths / 10, '.', tenths % 10, '%') : "",
                       tally_text(row.total), tally_text(row.by_seat[0]),
                       tally_text(row.by_seat[1]), concat(row.forfeits)});
    cross_table.front().push_back(rank);
    cross_table.push_back({rank, row.name});
    for (const Standing& other : standings) {
      const auto met = row.against.find(other.name);
      cross_table.back().push_back(met == row.against.end() ? "" : tally_text(met->second));
    }
  }
  return concat(in_columns(summary), "\n\n", in_columns(cross_table));
}

}  // namespace games
