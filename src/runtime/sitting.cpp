#include <algorithm>

#include "runtime/match_picture.hpp"
#include "runtime/secrets.hpp"
#include "runtime/sitting_state.hpp"

namespace games {

namespace {

SittingSettings checked(const SittingSettings& settings) {
  const auto& [side, level, language] = settings;
  if (level < 1 || level > 5) {
    throw InvalidOption(detail::concat("level must be from 1 to 5, not ", level));
  }
  if (side && *side != 0 && *side != 1) {
    throw InvalidOption(detail::concat("side must be 0 or 1, not ", *side));
  }
  return settings;
}

bool is_among(std::string_view name, const std::vector<std::string>& names) {
  return std::ranges::find(names, name) != names.end();
}

/// Hands a click, a drag or a button to the selection, and plays the move that it completes.
template <class Select>
void select_and_play(detail::SittingState& state, const Select& select) {
  if (!state.can_move()) return;
  if (const auto move = select(state.turn->selection)) state.play(*move);
}

template <class Edit>
void edit_secret(detail::SittingState& state, const Edit& edit) {
  detail::across_modules([&] { edit(*state.editor); });
  state.use_edited_secret();
}

}  // namespace

Sitting::Sitting(std::string_view name, const Options& options, const Setup& setup,
                 const SittingSettings& settings, const Registry& registry) {
  const Match match(name, options, setup, registry);
  state_ = std::make_unique<detail::SittingState>(
      detail::SittingDeal{options, setup.position, match, setup.position.has_value()},
      checked(settings));
}

Sitting::Sitting(const Match& match, const SittingSettings& settings) {
  if (match.viewer())
    throw InvalidOption("a view lacks the other player's secrets: give the match");
  // A new game starts from the same position, unless chance deals it.
  const auto position =
      match.game().has_chance ? std::nullopt : std::optional(match.first_position());
  state_ = std::make_unique<detail::SittingState>(
      detail::SittingDeal{detail::public_options(match), position, match, true}, checked(settings));
}

Sitting::Sitting(Sitting&&) noexcept = default;
Sitting& Sitting::operator=(Sitting&&) noexcept = default;
Sitting::~Sitting() = default;

const Match& Sitting::match() const { return state_->match; }
const SittingSettings& Sitting::settings() const { return state_->settings; }
std::uint64_t Sitting::game_number() const { return state_->deal.count; }

SittingScreen Sitting::screen() const {
  return detail::across_modules([&] { return state_->screen(); });
}

bool Sitting::is_over() const { return state_->is_over(); }
bool Sitting::has_resigned() const { return state_->turn->resigned.has_value(); }

void Sitting::click(std::string_view cell) {
  if (state_->is_editing() && is_among(cell, state_->editor->offer().clickable)) {
    edit_secret(*state_, [&](auto& editor) { editor.click(cell); });
  } else {
    select_and_play(*state_, [&](auto& selection) { return selection.click(cell); });
  }
}

void Sitting::lift(std::string_view cell) {
  if (state_->can_move()) state_->turn->selection.lift(cell);
}

void Sitting::drag(std::string_view from, std::string_view to) {
  if (state_->is_editing() && state_->editor->offer().draggable.contains(std::string(from))) {
    edit_secret(*state_, [&](auto& editor) { editor.drag(from, to); });
  } else {
    select_and_play(*state_, [&](auto& selection) { return selection.drag(from, to); });
  }
}

void Sitting::press(std::string_view button) {
  const detail::SittingOffer now = state_->offer();
  for (const auto& [label, action] : now.own_buttons) {
    if (state_->words(label) != button) continue;
    action(*state_);
    return;
  }
  std::string english;
  for (const std::string& label : now.offer.buttons) {
    if (state_->words(label) == button) english = label;
  }
  if (state_->is_editing() && is_among(english, state_->editor->offer().buttons)) {
    edit_secret(*state_, [&](auto& editor) { editor.press(english); });
  } else {
    select_and_play(*state_, [&](auto& selection) { return selection.press(english); });
  }
}

void Sitting::type(std::string_view text) {
  if (!state_->can_move()) return;
  state_->turn->selection.clear();
  if (detail::trim(text).empty()) return;
  auto choices = detail::across_modules(
      [&] { return detail::display_of(state_->shown_view())->typed_choices(text); });
  if (choices) {
    state_->turn->selection.offer_typed(*std::move(choices));
  } else {
    state_->play(text);
  }
}

Event Sitting::play(std::string_view move) { return state_->play(move); }

void Sitting::undo() {
  const auto length =
      state_->turn->resigned ? match().move_count() : state_->length_before_own_move();
  if (length) state_->go_back_to(*length);
}

void Sitting::go_back_to(std::size_t moves) { state_->go_back_to(moves); }

void Sitting::step_to(std::size_t moves) {
  state_->show(moves < match().move_count() ? std::optional(moves) : std::nullopt);
}

void Sitting::hint() {
  if (!state_->can_move() || state_->turn->wants_hint) return;
  state_->turn->wants_hint = true;
  ++state_->request_number;
}

void Sitting::resign() {
  if (state_->is_over() || state_->shown) return;
  state_->turn->resigned = settings().side.value_or(match().to_move());
}

void Sitting::review() { state_->ask_for_review(); }

void Sitting::new_game() { state_->new_game(state_->deal.options, state_->deal.position); }

void Sitting::set_level(int level) {
  state_->settings = checked({settings().side, level, settings().language});
  if (!state_->is_over()) state_->choose_opponents_secret();
  state_->turn->has_failed = false;
  ++state_->request_number;
}

void Sitting::set_side(std::optional<Player> side) {
  if (side == settings().side) return;
  state_->settings = checked({side, settings().level, settings().language});
  // The other side's secrets must never be shown.
  if (match().game().has_secrets) {
    state_->new_game(detail::public_options(match()), std::nullopt);
  } else if (!state_->turn->resigned) {
    state_->begin_turn();
  }
}

void Sitting::set_language(std::string language) {
  state_->translator = detail::translator_for(match().game(), language);
  state_->settings.language = std::move(language);
}

std::optional<MoveRequest> Sitting::request() const {
  const detail::SittingState& state = *state_;
  const bool is_waiting = state.is_opponents_turn() && !state.editor && !state.turn->has_failed;
  if (!is_waiting && (!state.turn->wants_hint || state.is_over())) return std::nullopt;
  return MoveRequest{state.request_number, state.match.view(), !is_waiting};
}

void Sitting::answer(std::uint64_t number, std::optional<std::string_view> move) {
  const auto wanted = request();
  if (!wanted || wanted->number != number) return;
  detail::SittingTurn& turn = *state_->turn;
  turn.wants_hint = false;
  turn.has_failed = !wanted->is_hint;  // A move that is played clears this.
  if (!move) return;
  if (wanted->is_hint) {
    Match(match()).play(*move);  // It raises if the move is illegal.
    turn.hint = *move;
  } else {
    state_->play(*move);
  }
}

std::optional<std::uint64_t> Sitting::review_request() const {
  return state_->turn->wants_review ? std::optional(state_->request_number) : std::nullopt;
}

void Sitting::answer_review(std::uint64_t number, std::optional<std::vector<ReviewedMove>> moves) {
  if (review_request() != number) return;
  state_->turn->wants_review = false;
  if (!moves) return;
  state_->turn->review.emplace(
      match(), *std::move(moves),
      state_->is_covered() ? state_->next_viewer() : state_->viewer().value_or(0),
      settings().side.has_value());
}

}  // namespace games
