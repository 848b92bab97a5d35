#include "runtime/sitting_state.hpp"

#include "runtime/match_picture.hpp"
#include "runtime/secrets.hpp"

namespace games::detail {

SittingState::SittingState(SittingDeal first_deal, const SittingSettings& first_settings)
    : deal(std::move(first_deal)),
      settings(first_settings),
      match(deal.match),
      seeds(match.seed() ? hash_of(*match.seed()) : fresh_seed()) {
  choose_opponents_secret();
  begin_turn();
}

bool SittingState::is_opponents_turn() const {
  return !is_over() && settings.side == opponent(match.to_move());
}

bool SittingState::can_move() const {
  return !is_over() && !is_opponents_turn() && !shown && (!editor || editor->secret());
}

std::optional<std::size_t> SittingState::length_before_own_move() const {
  for (Match earlier = match; earlier.move_count() > 0;) {
    earlier.undo();
    if (settings.side != opponent(earlier.to_move())) return earlier.move_count();
  }
  return std::nullopt;
}

Match SittingState::shown_view() const {
  Match earlier = match;
  while (shown && earlier.move_count() > *shown) earlier.undo();
  return earlier.view(settings.side);
}

Event SittingState::play(std::string_view move) {
  if (turn->resigned) throw IllegalMove("the game is over: it was resigned");
  Event event = match.play(move);
  begin_turn();
  return event;
}

void SittingState::go_back_to(std::size_t moves) {
  while (match.move_count() > moves) match.undo();
  shown.reset();
  begin_turn();
}

void SittingState::new_game(const Options& options, const std::optional<std::string>& position) {
  match = same_game(match, options, {position, seeds.next()});
  deal = {options, position, match, position.has_value(), deal.count + 1};
  shown.reset();
  choose_opponents_secret();
  begin_turn();
}

void SittingState::choose_opponents_secret() {
  if (!settings.side || deal.has_fixed_secrets || match.move_count() > 0) return;
  match = with_engines_secret(match, opponent(*settings.side), settings.level, deal.match,
                              deal.options);
}

void SittingState::use_edited_secret() {
  ++request_number;
  turn->wants_hint = false;
  turn->hint.reset();
  if (const auto secret = editor->secret()) match = with_secret(match, *settings.side, *secret);
}

void SittingState::use_random_secret() {
  const std::string secret = match.game().secret_dealer->draw(match, seeds.next(), {});
  match = with_secret(match, *settings.side, secret);
  begin_turn();
}

void SittingState::begin_turn() {
  const auto display = display_of(match.view(settings.side));
  turn = SittingTurn{{display->board(), match.is_over() ? TextChoices{} : display->choices()}};
  const bool can_edit =
      match.move_count() == 0 && match.game().secret_option && !deal.has_fixed_secrets;
  editor = can_edit ? display->edit_secret() : nullptr;
  ++request_number;
}

}  // namespace games::detail
