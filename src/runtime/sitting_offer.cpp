// What a sitting offers: its prompt, its buttons, and the cells that can be clicked.

#include "runtime/secrets.hpp"
#include "runtime/sitting_state.hpp"

namespace games::detail {

namespace {

SittingOffer offer_while_stepping(const SittingState& sitting) {
  const std::size_t shown = *sitting.shown;
  const std::string place =
      shown == 0 ? "the start" : concat("move ", shown, " of ", sitting.match.move_count());
  return {{sitting.next_move_is_faulty() ? join(sitting.turn->review->explanation(shown), " ")
                                         : concat("Looking back at ", place, ".")},
          {{"Back to the game", [](SittingState& state) { state.show(std::nullopt); }},
           {"Play on from here", [shown](SittingState& state) { state.go_back_to(shown); }}}};
}

SittingOffer offer_after_the_game(const SittingState& sitting) {
  SittingOffer now{{"The game is over."}};
  if (sitting.turn->resigned) now.offer.prompt += " Undo takes back the resignation.";
  if (!sitting.turn->is_revealed && sitting.revealed_board()) {
    now.offer.prompt += concat(" Reveal shows the ", sitting.shared ? "other " : "engine's ",
                               secret_noun(sitting.match), '.');
    now.own_buttons = {{"Reveal", [](SittingState& state) { state.turn->is_revealed = true; }}};
  }
  if (sitting.turn->wants_review) {
    now.offer.prompt = "Reviewing the game\xE2\x80\xA6";
  } else if (!sitting.turn->review && sitting.match.move_count() > 0) {
    now.own_buttons.emplace_back("Review", &SittingState::ask_for_review);
  }
  return now;
}

void add_turning_points(const ReviewReport& review, SittingOffer& now) {
  for (const std::size_t move : review.turning_points()) {
    now.own_buttons.emplace_back(
        concat("Move ", move + 1, ": ", to_string(review.moves()[move].grade)),
        [move](SittingState& state) { state.show(move); });
  }
}

SittingOffer offer_while_waiting(const SittingState& sitting) {
  if (!sitting.turn->has_failed) return {{"The engine is thinking\xE2\x80\xA6"}};
  return {{"The engine could not move."}, {{"Try again", [](SittingState& state) {
                                              state.turn->has_failed = false;
                                              ++state.request_number;
                                            }}}};
}

SittingOffer offer_of_moves(const SittingState& sitting) {
  SittingOffer now{sitting.turn->selection.offer()};
  if (sitting.turn->wants_hint) now.offer.prompt = "Looking for a hint\xE2\x80\xA6";
  if (const auto& hint = sitting.turn->hint) {
    now.own_buttons = {
        {"Play the hint: " + *hint, [move = *hint](SittingState& state) { state.play(move); }}};
  }
  return now;
}

/// Once the secret is complete, the person may also make the first move, or let the engine make it.
SittingOffer offer_while_editing(const SittingState& sitting) {
  SittingOffer now;
  if (sitting.can_move()) {
    now = offer_of_moves(sitting);
  } else if (sitting.editor->secret() && sitting.shared) {
    now = {{"Then press Done."}, {{"Done", &SittingState::pass_screen}}};
  } else if (sitting.editor->secret()) {
    now = {{"Then press Start."}, {{"Start", [](SittingState& state) { state.editor.reset(); }}}};
  }
  display::Offer edits = sitting.editor->offer();
  display::Offer& all = now.offer;
  all.prompt = all.prompt.empty() ? edits.prompt : concat(edits.prompt, ' ', all.prompt);
  all.clickable.insert(all.clickable.end(), edits.clickable.begin(), edits.clickable.end());
  all.buttons.insert(all.buttons.end(), edits.buttons.begin(), edits.buttons.end());
  all.selected.insert(all.selected.end(), edits.selected.begin(), edits.selected.end());
  all.dots.merge(edits.dots);
  all.draggable.merge(edits.draggable);
  if (const auto& dealer = sitting.match.game().secret_dealer; dealer && dealer->draw) {
    now.own_buttons.emplace(now.own_buttons.begin(), "Random " + dealer->noun,
                            &SittingState::use_random_secret);
  }
  return now;
}

/// Before the person's first move, and after a draw.
void add_variant(const SittingState& sitting, SittingOffer& now) {
  const SuggestedVariant* variant = variant_on_offer(sitting.match);
  const bool is_drawn = sitting.match.is_over() && !sitting.match.winner();
  if (variant == nullptr || sitting.shown || (!is_drawn && sitting.length_before_own_move()))
    return;
  now.advice = variant->advice;
  now.own_buttons.emplace_back("Play with " + variant->name, [variant](SittingState& state) {
    // The settled options have their standard spelling, so the variant's replace them.
    Options options = variant->options;
    options.merge(public_options(state.match));
    state.new_game(options, state.deal.position);
  });
}

/// The screen is covered between one person's turn and the other's.
SittingOffer offer_to_other_person(const SittingState& sitting) {
  const std::string name = sitting.match.player_name(sitting.next_viewer());
  if (sitting.is_covered()) {
    return {{name + " takes the screen, and the other looks away."},
            {{"Show my board", &SittingState::uncover_screen}}};
  }
  return {{name + " moves next."}, {{"Pass the screen", &SittingState::pass_screen}}};
}

}  // namespace

SittingOffer SittingState::offer() const {
  if (is_covered()) return offer_to_other_person(*this);
  SittingOffer now = shown                   ? offer_while_stepping(*this)
                     : is_over()             ? offer_after_the_game(*this)
                     : awaits_other_person() ? offer_to_other_person(*this)
                     : editor                ? offer_while_editing(*this)
                     : is_opponents_turn()   ? offer_while_waiting(*this)
                                             : offer_of_moves(*this);
  if (turn->review) add_turning_points(*turn->review, now);
  add_variant(*this, now);
  return now;
}

}  // namespace games::detail
