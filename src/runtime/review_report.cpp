#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <games/runtime/review_report.hpp>

#include "display/graph_picture.hpp"
#include "display/svg.hpp"
#include "runtime/narration.hpp"

namespace games {

namespace {

using detail::concat;
using detail::percent;
using detail::short_line;

constexpr std::string_view no_turning_point = "No move gave away as much as 5%.";

/// A proof if there is one, and otherwise the expected score.
std::string outlook(double score, const Chances& chances) {
  if (detail::proved_by_score(score)) return detail::score_text(score);
  return chances.draw == 1 ? "draw" : percent(chances.expected());
}

/// Lichess's curve, from lichess.org/page/accuracy.
double accuracy_of(const ReviewedMove& move) {
  return std::clamp(1.031668 * std::exp(-4.354 * move.loss()) - 0.031668, 0.0, 1.0);
}

/// A line of bars, in which each stands for an equal part of the game.
std::string sparkline(const std::vector<double>& shares) {
  constexpr std::array bars = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const std::size_t width = std::min<std::size_t>(shares.size(), 72);
  std::string line;
  for (std::size_t column = 1; column <= width; ++column) {
    const double share = shares[column * shares.size() / width - 1];
    line += bars.at(std::clamp(std::lrint(share * 7), 0L, 7L));
  }
  return line;
}

}  // namespace

ReviewReport::ReviewReport(const Match& match, std::vector<ReviewedMove> moves, Player side,
                           bool addresses_side, std::size_t opening_moves)
    : match_(match),
      moves_(std::move(moves)),
      side_(side),
      person_(addresses_side ? std::optional(side) : std::nullopt),
      opening_moves_(std::min(opening_moves, moves_.size())) {
  if (side != 0 && side != 1) throw InvalidOption(concat("side must be 0 or 1, not ", side));
  if (!std::ranges::equal(moves_, match.history(), {}, &ReviewedMove::move)) {
    throw InvalidOption("the reviewed moves are not those of the match");
  }
}

PlayerSummary ReviewReport::summary(Player player) const {
  PlayerSummary found;
  double accuracies = 0;
  for (const ReviewedMove& move : std::span(moves_).subspan(opening_moves_)) {
    if (move.player != player) continue;
    ++found.moves;
    found.inaccuracies += move.grade == MoveGrade::inaccuracy;
    found.mistakes += move.grade == MoveGrade::mistake;
    found.blunders += move.grade == MoveGrade::blunder;
    accuracies += accuracy_of(move);
  }
  if (found.moves > 0) found.accuracy = accuracies / found.moves;
  return found;
}

std::vector<std::size_t> ReviewReport::turning_points() const {
  std::vector<std::size_t> found;
  for (std::size_t move = opening_moves_; move < moves_.size(); ++move) {
    if (moves_[move].grade != MoveGrade::good) found.push_back(move);
  }
  detail::sort_best_first(found, [this](std::size_t move) { return moves_[move].loss(); });
  // Up to five mistakes, and inaccuracies only to make up three.
  const std::size_t mistakes =
      std::ranges::count_if(found, [this](std::size_t move) { return moves_[move].is_mistake; });
  found.resize(std::min(found.size(), std::clamp<std::size_t>(mistakes, 3, 5)));
  std::ranges::sort(found);
  return found;
}

std::string ReviewReport::summary_text(Player player) const {
  const PlayerSummary found = summary(player);
  if (found.moves == 0) return concat(name_of(player), ": no moves");
  return concat(name_of(player), ": accuracy ", percent(found.accuracy), ", ",
                detail::counted(found.inaccuracies, "inaccuracy", "inaccuracies"), ", ",
                detail::counted(found.mistakes, "mistake", "mistakes"), ", ",
                detail::counted(found.blunders, "blunder", "blunders"));
}

std::vector<std::string> ReviewReport::explanation(std::size_t move) const {
  const ReviewedMove& made = moves_.at(move);
  const std::string heading =
      concat("Move ", move + 1, ": ", name_of(made.player), " played ", made.move);
  if (move < opening_moves_) return {heading + ", as part of the opening."};
  if (made.grade == MoveGrade::good) return {heading + ", a good move."};
  std::vector<std::string> sentences = {
      concat(heading, made.grade == MoveGrade::inaccuracy ? ", an " : ", a ", to_string(made.grade),
             " (", outlook(made.best_score, made.best_chances), " → ",
             outlook(made.score, made.chances), ")."),
      concat("Better was ", made.best_move,
             made.best_line.size() > 1 ? ", with the line " + short_line(made.best_line) : "",
             '.')};
  if (!made.refutation.empty()) {
    const bool moves_again = move + 1 < moves_.size() && moves_[move + 1].player == made.player;
    sentences.push_back(concat(
        moves_again ? "The turn goes on, and the best that is left is " : "The refutation is ",
        short_line(made.refutation), '.'));
  }
  return sentences;
}

MoveValues ReviewReport::marks(std::size_t move) const {
  const ReviewedMove& made = moves_.at(move);
  // In a game with secrets, the other player's moves have no place on this side's board.
  if (match_.game().has_secrets && made.player != side_) return {};
  std::vector<MoveValue> values = {{made.move, "played", made.move == made.best_move}};
  if (made.move != made.best_move) values.insert(values.begin(), {made.best_move, "best", true});
  return values;
}

std::string ReviewReport::picture(std::size_t move) const {
  return detail::rewound(match_, move)
      .svg({.values = marks(move), .player = side_, .flipped = side_ == 1});
}

std::string ReviewReport::graph() const {
  return drawn_graph([](const std::string& text) { return text; }, false);
}

std::string ReviewReport::drawn_graph(const detail::Reword& reword, bool is_small) const {
  constexpr std::array grade_colours = {"", "#56b4e9", "#e69f00", "#df5353"};
  const std::vector<double> shares = expected_scores();
  std::vector<display::GraphPoint> points = {
      {shares[0], "", reword("The start") + ": " + percent(shares[0])}};
  for (const ReviewedMove& made : moves_) {
    const double share = shares[points.size()];
    const MoveGrade grade = points.size() > opening_moves_ ? made.grade : MoveGrade::good;
    const std::string fault = grade == MoveGrade::good ? "" : ", " + reword(to_string(grade));
    points.push_back({share, grade_colours.at(static_cast<std::size_t>(grade)),
                      concat(points.size(), ". ", made.move, fault, ": ", percent(share))});
  }
  return display::graph_svg(reword(graph_title()), points,
                            is_small ? display::GraphSize::small : display::GraphSize::large);
}

std::string ReviewReport::text() const {
  std::vector<std::string> lines = {detail::status(match_, {person_}) + '.',
                                    summary_text(0),
                                    summary_text(1),
                                    "",
                                    graph_title() + ':',
                                    sparkline(expected_scores())};
  for (const std::size_t move : turning_points()) {
    const Match position = detail::rewound(match_, move);
    const bool has_secrets = match_.game().has_secrets;
    lines.push_back(
        concat('\n', detail::join(explanation(move), "\n"), '\n',
               has_secrets ? position.view(side_).diagram() : position.diagram_from(side_)));
  }
  if (turning_points().empty()) lines.push_back(concat('\n', no_turning_point));
  return detail::addressed_to_person(detail::join(lines, "\n"), {person_});
}

std::string ReviewReport::html() const {
  using display::element;
  const auto paragraph = [](std::vector<std::string> lines) {
    for (std::string& line : lines) line = display::escaped(line);
    lines.front() = element("b", "", lines.front());
    return element("p", "", detail::join(lines, "<br>"));
  };
  std::string points;
  for (const std::size_t move : turning_points()) {
    points += element("div", display::attribute("style", "flex:0 1 min-content;min-width:300px"),
                      paragraph(explanation(move)) + picture(move));
  }
  if (points.empty()) points = element("p", "", no_turning_point);
  return element(
      "div", "",
      paragraph({detail::status(match_, {person_}) + '.', summary_text(0), summary_text(1)}) +
          graph() +
          element("div", display::attribute("style", "display:flex;flex-wrap:wrap;gap:0 24px"),
                  points));
}

std::string ReviewReport::name_of(Player player) const {
  return detail::seat_name(match_, {person_}, player);
}

std::string ReviewReport::graph_title() const {
  return person_ ? "Your expected score, by move"
                 : concat("Expected score for ", name_of(side_), ", by move");
}

std::vector<double> ReviewReport::expected_scores() const {
  const auto for_side = [this](Player player, const Chances& chances) {
    return player == side_ ? chances.expected() : 1 - chances.expected();
  };
  std::vector<double> shares = {
      moves_.empty() ? 0.5 : for_side(moves_[0].player, moves_[0].best_chances)};
  for (const ReviewedMove& made : moves_) shares.push_back(for_side(made.player, made.chances));
  return shares;
}

}  // namespace games
