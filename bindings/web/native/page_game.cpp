#include "page_game.hpp"

#include <algorithm>
#include <array>

#include "runtime/languages.hpp"
#include "runtime/narration.hpp"

namespace games::web {

namespace {

constexpr int both_sides = 2;  // Its place in the page's list of sides.
constexpr double hint_seconds = 0.5;
constexpr double reply_pause_seconds = 0.4;  // A move that came at once would hide the one before.
constexpr double review_seconds = 6;

struct AnalysisStage {
  double solving_seconds;
  double searching_seconds;  ///< If the solver has not proved every move.
};

/// A worker cannot be interrupted, so an analysis is made of short searches.
constexpr std::array<AnalysisStage, 3> analysis_stages = {{{0.1, 0.1}, {0.2, 0.5}, {1, 1.5}}};

}  // namespace

PageGame::PageGame(LinkedGame game, int number)
    : sitting_(std::move(game.sitting)),
      number_(number),
      given_seed_(game.seed),
      engine_seed_(game.seed ? *game.seed : detail::fresh_seed()),
      start_(link_to_start(sitting_.match())) {
  if (game.has_new_secrets) {
    message_ = "A link holds no secrets, so what was still hidden has been dealt again.";
  }
  sitting_.review();
  was_over_ = sitting_.is_over();
}

void PageGame::obey(const std::string& kind, const json::value& value) {
  const bool is_by_person = kind != "result" && kind != "analysing" && kind != "language";
  if (is_by_person) message_.clear();
  const std::uint64_t game_before = sitting_.game_number();
  try {
    act(kind, value);
  } catch (const Error& error) {
    message_ = error.what();
  }
  if (sitting_.game_number() != game_before) {
    start_ = link_to_start(sitting_.match());
    given_seed_.reset();
  }
  if (!std::exchange(was_over_, sitting_.is_over())) sitting_.review();
}

void PageGame::act(const std::string& kind, const json::value& value) {
  const auto text = [&] { return json::value_to<std::string>(value); };
  const auto number = [&] { return json::value_to<int>(value); };
  if (kind == "click") {
    sitting_.click(text());
  } else if (kind == "lift") {
    sitting_.lift(text());
  } else if (kind == "drag") {
    sitting_.drag(value.at(0).as_string(), value.at(1).as_string());
  } else if (kind == "press") {
    sitting_.press(text());
  } else if (kind == "type") {
    sitting_.type(text());
  } else if (kind == "play") {
    sitting_.play_shown(text());
  } else if (kind == "undo") {
    sitting_.undo();
  } else if (kind == "hint") {
    sitting_.hint();
  } else if (kind == "resign") {
    sitting_.resign();
  } else if (kind == "step") {
    sitting_.step_to(std::max(number(), 0));
  } else if (kind == "level") {
    sitting_.set_level(number());
  } else if (kind == "side") {
    if (sitting_.has_resigned()) sitting_.undo();  // A link says only that the person resigned.
    sitting_.set_side(number() == both_sides ? std::nullopt : std::optional(number()));
  } else if (kind == "language") {
    sitting_.set_language(text());
  } else if (kind == "analysing") {
    is_analysing_ = value.as_bool();
    analysed_position_.reset();
    sitting_.hide_analysis();
  } else if (kind == "result") {
    take_result(value);
  } else {
    throw Error("the board does not understand " + detail::quote(kind));
  }
}

void PageGame::take_result(const json::value& result) {
  const json::value wanted = job();
  if (wanted.is_null() || wanted.at("id") != result.at("id")) return;
  if (const auto error = optional_member(result, "error")) message_ = *error;
  const auto number = member<std::uint64_t>(wanted, "number");
  const std::string kind = member(wanted, "kind");
  if (kind == "move") {
    sitting_.answer(number, optional_member(result, "move"));
  } else if (kind == "review") {
    sitting_.answer_review(number, optional_member<std::vector<ReviewedMove>>(result, "review"));
  } else {
    take_analysis(number, result);
  }
}

void PageGame::take_analysis(std::uint64_t position, const json::value& result) {
  const auto analysis = optional_member<Analysis>(result, "analysis");
  analysis_stage_ = analysis ? analysis_stage(position) + 1 : analysis_stages.size();
  analysed_position_ = position;
  if (analysis) sitting_.show_analysis(position, *analysis);
  if (const auto solution = optional_member<Solution>(result, "solution")) {
    sitting_.show_analysis(position, *solution);
  }
}

std::size_t PageGame::analysis_stage(std::uint64_t position) const {
  return analysed_position_ == position ? analysis_stage_ : 0;
}

json::object PageGame::move_job(const MoveRequest& request) const {
  json::object job = {
      {"kind", "move"}, {"number", request.number}, {"record", sitting_.match().record()}};
  if (request.is_hint) {
    job["role"] = "adviser";
    job["engine"] = {{"seconds", hint_seconds}};
    return job;
  }
  job["role"] = "opponent";
  job["engine"] = {{"level", sitting_.settings().level},
                   {"seed", detail::concat(engine_seed_)},
                   {"game", number_}};
  job["search_count"] = std::ranges::count(detail::listed_moves(sitting_.match(), {}),
                                           request.view.to_move(), &ListedMove::player);
  job["least_seconds"] = reply_pause_seconds;
  return job;
}

json::object PageGame::review_job(std::uint64_t number) const {
  const auto moves = static_cast<double>(sitting_.match().move_count());
  return {{"kind", "review"},
          {"number", number},
          {"record", sitting_.match().record()},
          {"role", "adviser"},
          {"engine", {{"seconds", std::clamp(review_seconds / moves, 0.02, 0.25)}}}};
}

json::value PageGame::analysis_job() const {
  const auto position = is_analysing_ ? sitting_.position_to_analyze() : std::nullopt;
  if (!position || analysis_stage(position->number) == analysis_stages.size()) return nullptr;
  const auto [solving, searching] = analysis_stages.at(analysis_stage(position->number));
  return {{"kind", "analysis"},
          {"number", position->number},
          {"record", detail::rewound(sitting_.match(), position->view.move_count()).record()},
          {"role", "adviser"},
          {"engine", {{"seconds", searching}}},
          {"solving_seconds", solving}};
}

json::value PageGame::job() const {
  const auto request = sitting_.request();
  const auto review = sitting_.review_request();
  json::value wanted = request ? move_job(*request) : review ? review_job(*review) : analysis_job();
  if (wanted.is_null()) return wanted;
  wanted.as_object()["id"] = json::serialize(
      json::array{number_, wanted.at("kind"), wanted.at("number"), wanted.at("engine")});
  return wanted;
}

Link PageGame::link() const {
  const auto& [side, level, language] = sitting_.settings();
  Link link = start_;
  if (side) link.emplace_back("level", detail::concat(level));
  if (side != 0) link.emplace_back("side", side ? "1" : "both");
  // A seed would give away the secrets that it dealt.
  if (given_seed_ && !sitting_.match().game().has_secrets) {
    link.emplace_back("seed", detail::concat(*given_seed_));
  }
  const std::string moves = moves_in_link(sitting_.match(), sitting_.has_resigned());
  if (!moves.empty()) link.emplace_back("moves", moves);
  return link;
}

json::object PageGame::screen() const {
  const Match& match = sitting_.match();
  const auto& [side, level, language] = sitting_.settings();
  const detail::Translator words = detail::translator_for(match.game(), language);
  SittingScreen shown = sitting_.screen();
  shown.rules = detail::rules_paragraphs(match, false);  // The page lists the options itself.
  for (std::string& paragraph : shown.rules) paragraph = words(paragraph);

  json::object screen = json::value_from(shown).as_object();
  screen["message"] = words(message_);
  screen["side"] = side.value_or(both_sides);
  screen["level"] = side ? json::value(level) : nullptr;
  screen["thinking"] = sitting_.request() || sitting_.review_request();
  screen["is_over"] = was_over_;
  screen["job"] = job();
  screen["link"] = json::value_from(link());
  screen["record"] = match.record();
  screen["has_secrets"] = match.game().has_secrets;
  return screen;
}

}  // namespace games::web
