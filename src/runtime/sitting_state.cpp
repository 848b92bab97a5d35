#include "runtime/sitting_state.hpp"

#include "runtime/match_picture.hpp"
#include "runtime/secrets.hpp"

namespace games::detail {

SittingState::SittingState(SittingDeal first_deal, const SittingSettings& first_settings)
    : deal(std::move(first_deal)),
      settings(first_settings),
      translator(translator_for(deal.match.game(), settings.language)),
      match(deal.match),
      seeds(match.seed() ? hash_of(*match.seed()) : fresh_seed()) {
  begin_game();
}

std::optional<Player> SittingState::viewer() const {
  return shared ? shared->viewer : settings.side;
}

bool SittingState::awaits_other_person() const {
  return shared && !is_over() && (shared->is_covered || shared->viewer != next_viewer());
}

bool SittingState::is_opponents_turn() const {
  return !is_over() && settings.side == opponent(match.to_move());
}

bool SittingState::can_move() const {
  if (is_over() || is_opponents_turn() || awaits_other_person() || shown) return false;
  return !editor || (editor->secret() && !shared);
}

std::optional<std::size_t> SittingState::length_before_own_move() const {
  for (Match earlier = match; earlier.move_count() > 0;) {
    earlier.undo();
    if (settings.side != opponent(earlier.to_move())) return earlier.move_count();
  }
  return std::nullopt;
}

Match SittingState::shown_view() const {
  return rewound(match, shown.value_or(match.move_count())).view(viewer());
}

std::optional<display::Board> SittingState::revealed_board() const {
  if (!match.game().has_secrets) return std::nullopt;
  const auto display = display_of(match, *viewer());
  auto board = display->revealed_board();
  if (board && display::svg(*board) == display::svg(display->board())) return std::nullopt;
  return board;
}

bool SittingState::next_move_is_faulty() const {
  return shown && turn->review && turn->review->moves()[*shown].grade != MoveGrade::good;
}

std::string SittingState::words(const std::string& english) const {
  if (settings.language != "en") return translator(english);
  return settings.side ? addressed_to_person(english, seating()) : with_ordinal_players(english);
}

Event SittingState::play(std::string_view move) {
  if (turn->resigned) throw IllegalMove("the game is over: it was resigned");
  Event event = match.play(move);
  if (shared) shared->chooser.reset();
  begin_turn();
  return event;
}

void SittingState::go_back_to(std::size_t moves) {
  match = rewound(std::move(match), moves);
  shown.reset();
  begin_turn();
}

void SittingState::show(std::optional<std::size_t> moves) {
  if (moves == shown) return;
  shown = moves;
  analysis = {};
  ++position_number;
}

void SittingState::ask_for_review() {
  if (!is_over() || turn->review || turn->wants_review || match.move_count() == 0) return;
  turn->wants_review = true;
  ++request_number;
}

void SittingState::new_game(const Options& options, const std::optional<std::string>& position) {
  match = same_game(match, options, {position, seeds.next()});
  deal = {options, position, match, position.has_value(), deal.count + 1};
  shown.reset();
  begin_game();
}

void SittingState::begin_game() {
  shared.reset();
  if (!settings.side && match.game().has_secrets) shared = {.chooser = 0};
  choose_opponents_secret();
  begin_turn();
}

void SittingState::pass_screen() {
  if (shared->chooser) shared->chooser = shared->chooser == 0 ? std::optional(1) : std::nullopt;
  shared->is_covered = true;
  begin_turn();
}

void SittingState::uncover_screen() {
  shared = {next_viewer(), false, shared->chooser};
  shown.reset();
  if (!turn->resigned) begin_turn();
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
  if (const auto secret = editor->secret()) match = with_secret(match, *viewer(), *secret);
}

void SittingState::use_random_secret() {
  const std::string secret = match.game().secret_dealer->draw(match, seeds.next(), {});
  match = with_secret(match, *viewer(), secret);
  begin_turn();
}

void SittingState::begin_turn() {
  const auto display = display_of(match.view(viewer()));
  turn = SittingTurn{{display->board(), match.is_over() ? TextChoices{} : display->choices()}};
  const bool can_edit = match.move_count() == 0 && match.game().secret_option &&
                        !deal.has_fixed_secrets && (!shared || shared->chooser);
  editor = can_edit ? display->edit_secret() : nullptr;
  if (shared && !editor) shared->chooser.reset();
  analysis = {};
  ++position_number;
  ++request_number;
}

}  // namespace games::detail
