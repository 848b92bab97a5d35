#pragma once

// The library's structs as JSON, in which the page and its workers talk.

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include <boost/describe.hpp>
#include <boost/json.hpp>

#include <games/runtime/sitting.hpp>

namespace games {

BOOST_DESCRIBE_ENUM(MoveGrade, good, inaccuracy, mistake, blunder)
BOOST_DESCRIBE_STRUCT(Chances, (), (win, draw, loss))
BOOST_DESCRIBE_STRUCT(Exact, (), (value, distance))
BOOST_DESCRIBE_STRUCT(AnalysisLine, (), (moves, score, chances, proved))
BOOST_DESCRIBE_STRUCT(Analysis, (), (best_move, depth, nodes, lines, proved))
BOOST_DESCRIBE_STRUCT(Solution, (), (value, distance, best_moves, values))
BOOST_DESCRIBE_STRUCT(ReviewedMove, (),
                      (player, move, score, best_move, best_score, is_mistake, grade, chances,
                       best_chances, best_line, refutation))
BOOST_DESCRIBE_STRUCT(ListedMove, (), (name, move, outcome))
BOOST_DESCRIBE_STRUCT(ListedLine, (), (move, value, chance, continuation, is_best))
BOOST_DESCRIBE_STRUCT(SittingScreen, (),
                      (picture, narrow_picture, prompt, buttons, entry, advice, can_undo, can_hint,
                       can_resign, moves, moves_shown, sides, rules, review_graph, review_summary,
                       status, is_covered, analysis_heading, analysis, analysis_help))

}  // namespace games

// These unpack like tuples, but only to some of their members.
template <>
struct boost::json::is_tuple_like<games::Analysis> : std::false_type {};
template <>
struct boost::json::is_tuple_like<games::Solution> : std::false_type {};
template <>
struct boost::json::is_tuple_like<games::ReviewedMove> : std::false_type {};

namespace games::web {

namespace json = boost::json;

template <class T = std::string>
T member(const json::value& object, std::string_view key) {
  return json::value_to<T>(object.at(key));
}

/// Nothing if the member is missing or null.
template <class T = std::string>
std::optional<T> optional_member(const json::value& object, std::string_view key) {
  const json::value* found = object.as_object().if_contains(key);
  if (found == nullptr || found->is_null()) return std::nullopt;
  return json::value_to<T>(*found);
}

}  // namespace games::web
