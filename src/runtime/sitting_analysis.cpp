// The analysis that a sitting shows beside its board.

#include "runtime/sitting_state.hpp"

namespace games {

namespace {

constexpr std::string_view distance_help = "Both players' moves are counted.";

/// Such as `Best moves for you`.
std::string heading_for(std::string_view what, const ShownPosition& position,
                        const SittingSettings& settings) {
  const Player mover = position.view.to_move();
  const std::string name = !settings.side           ? position.view.player_name(mover)
                           : settings.side == mover ? "you"
                                                    : "the engine";
  return detail::concat(what, " for ", name);
}

}  // namespace

std::optional<ShownPosition> Sitting::position_to_analyze() const {
  const detail::SittingState& state = *state_;
  const bool is_at_rest = state.shown || state.is_over() || state.can_move();
  if (!is_at_rest || state.is_covered()) return std::nullopt;
  Match view = state.shown_view();
  if (view.is_over() || view.viewer().value_or(view.to_move()) != view.to_move()) {
    return std::nullopt;
  }
  return ShownPosition{state.position_number, std::move(view)};
}

void Sitting::show_analysis(std::uint64_t number, const Analysis& analysis) {
  const auto position = position_to_analyze();
  if (!position || position->number != number) return;
  std::vector<ListedLine> lines;
  lines.reserve(analysis.lines.size());
  for (const auto& [moves, score, chances, proved] : analysis.lines) {
    lines.push_back({moves.at(0), proved == 0 ? "draw" : detail::score_text(score),
                     chances && !proved ? detail::percent(chances->expected()) : "",
                     detail::short_line(std::span(moves).subspan(1)),
                     score == analysis.lines.front().score});
  }
  const std::string help =
      analysis.proved
          ? std::string(distance_help)
          : detail::concat(match().game().score_help,
                           " The percentage is the chance of winning, with a draw as half.");
  state_->analysis = {heading_for("Best moves", *position, settings()), std::move(lines), help};
}

void Sitting::show_analysis(std::uint64_t number, const Solution& solution) {
  const auto position = position_to_analyze();
  if (!position || position->number != number) return;
  std::vector<ListedLine> lines;
  for (const auto& [move, value, is_best] : MoveValues(solution).moves) {
    lines.push_back({move, value, "", "", is_best});
  }
  state_->analysis = {heading_for("Exact values", *position, settings()), std::move(lines),
                      std::string(distance_help)};
}

void Sitting::play_shown(std::string_view move) {
  const auto position = position_to_analyze();
  if (!position || !position->view.is_legal(move)) return;
  state_->go_back_to(position->view.move_count());
  state_->play(move);
}

void Sitting::hide_analysis() { state_->analysis = {}; }

}  // namespace games
