// Pictures of matches and puzzles, and the texts of the values that they show.

#include <tuple>
#include <vector>

#include <games/engines/battleship/booklet.hpp>
#include <games/runtime/match.hpp>

#include "support.hpp"

namespace games::python {

namespace {

using ValueRow = std::tuple<py::str, py::str, bool>;
using ProofRow = std::tuple<std::string, std::optional<int>, std::optional<int>>;
using SolutionRow = std::tuple<std::optional<int>, std::optional<int>, std::vector<std::string>,
                               std::vector<ProofRow>>;

std::vector<std::string> to_texts(const std::vector<py::str>& texts) {
  std::vector<std::string> converted;
  converted.reserve(texts.size());
  for (const py::str& text : texts) converted.push_back(to_text(text));
  return converted;
}

std::optional<Exact> to_exact(std::optional<int> value, std::optional<int> distance) {
  return value ? std::optional(Exact{*value, distance}) : std::nullopt;
}

Solution to_solution(const SolutionRow& row) {
  const auto& [value, distance, best_moves, proofs] = row;
  Solution solution{value, distance, best_moves};
  for (const auto& [move, its_value, its_distance] : proofs) {
    solution.values.emplace_back(move, to_exact(its_value, its_distance));
  }
  return solution;
}

py::list value_rows(const MoveValues& values) {
  return to_list(values.moves, [](const MoveValue& value) {
    return py::make_tuple(value.move, value.text, value.is_best);
  });
}

py::list scored_values(const std::vector<std::pair<py::str, double>>& scores) {
  Analysis analysis;
  for (const auto& [move, score] : scores) analysis.scores.emplace_back(to_text(move), score);
  return scores.empty() ? py::list() : value_rows(analysis);
}

py::list ranked_proofs(const SolutionRow& solution) {
  return to_list(detail::ranked_moves(to_solution(solution)), [](const auto& ranked) {
    const auto& [move, exact] = ranked;
    return exact ? ProofRow{move, exact->value, exact->distance} : ProofRow{move, {}, {}};
  });
}

std::string match_svg(const Match& match, const std::vector<py::str>& arrows,
                      const std::vector<ValueRow>& values, bool heat, std::optional<Player> player,
                      bool flipped, const std::optional<py::str>& caption,
                      std::optional<int> size) {
  PictureSettings settings{to_texts(arrows),          {},  heat, player, flipped,
                           to_optional_text(caption), size};
  for (const auto& [move, text, is_best] : values) {
    settings.values.moves.push_back({to_text(move), to_text(text), is_best});
  }
  return interruptible({},
                       [&, copy = match](const Stop& stop) { return copy.svg(settings, stop); });
}

std::string puzzle_svg(const battleship::Puzzle& puzzle,
                       const std::optional<battleship::Fleet>& solution, bool heat,
                       const std::vector<py::str>& highlight, const std::optional<py::str>& caption,
                       std::optional<int> size, bool on_paper) {
  const battleship::PuzzlePictureSettings settings{
      solution, heat, to_texts(highlight), to_optional_text(caption), size, on_paper};
  return interruptible({}, [&](const Stop& stop) { return puzzle.svg(settings, stop); });
}

using SectionRow = std::tuple<py::str, std::vector<battleship::Puzzle>, std::vector<std::string>>;

}  // namespace

void bind_pictures(py::module_& module) {
  module.def("score_text", detail::score_text);
  module.def("value_text", [](std::optional<int> value, std::optional<int> distance) {
    return detail::value_text(to_exact(value, distance));
  });
  module.def("ranked_proofs", ranked_proofs);
  module.def("scored_values", scored_values);
  module.def("proved_values", [](const SolutionRow& row) { return value_rows(to_solution(row)); });

  module.def("match_svg", match_svg);
  module.def("puzzle_svg", puzzle_svg);
  module.def("booklet", [](const py::list& given, const py::str& title, int first_number,
                           const std::optional<Stop>& user_stop) {
    std::vector<battleship::BookletSection> sections;
    for (const auto& [heading, puzzles, captions] : given.cast<std::vector<SectionRow>>()) {
      sections.push_back({to_text(heading), puzzles, captions});
    }
    const battleship::BookletSettings settings{to_text(title), first_number};
    return interruptible(
        user_stop, [&](const Stop& stop) { return battleship::booklet(sections, settings, stop); });
  });
}

}  // namespace games::python
