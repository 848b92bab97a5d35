// What a sitting offers and shows.

#include "runtime/match_picture.hpp"
#include "runtime/secrets.hpp"
#include "runtime/sitting_state.hpp"

namespace games::detail {

namespace {

std::string secret_noun(const Match& match) {
  return match.game().secret_dealer ? match.game().secret_dealer->noun : "secret";
}

/// Nothing unless it shows more than the person has seen.
std::optional<display::Board> revealed_board(const SittingState& sitting) {
  if (!sitting.match.game().has_secrets) return std::nullopt;
  const auto shown = display_of(sitting.match, *sitting.settings.side);
  auto board = shown->revealed_board();
  if (board && display::svg(*board) == display::svg(shown->board())) return std::nullopt;
  return board;
}

/// Whether the review finds fault with the move that was made in the position on show.
bool next_move_is_faulty(const SittingState& sitting) {
  return sitting.shown && sitting.turn->review &&
         sitting.turn->review->moves()[*sitting.shown].grade != MoveGrade::good;
}

SittingOffer offer_while_stepping(const SittingState& sitting) {
  const std::size_t shown = *sitting.shown;
  const std::string place =
      shown == 0 ? "the start" : concat("move ", shown, " of ", sitting.match.move_count());
  return {{next_move_is_faulty(sitting) ? join(sitting.turn->review->explanation(shown), " ")
                                        : concat("Looking back at ", place, ".")},
          {{"Back to the game", [](SittingState& state) { state.shown.reset(); }},
           {"Play on from here", [shown](SittingState& state) { state.go_back_to(shown); }}}};
}

SittingOffer offer_after_the_game(const SittingState& sitting) {
  SittingOffer now{{"The game is over."}};
  if (!sitting.turn->is_revealed && revealed_board(sitting)) {
    now.offer.prompt += concat(" Reveal shows the engine's ", secret_noun(sitting.match), '.');
    now.own_buttons = {{"Reveal", [](SittingState& state) { state.turn->is_revealed = true; }}};
  }
  if (sitting.turn->wants_review) {
    now.offer.prompt = "Reviewing the game\xE2\x80\xA6";
  } else if (!sitting.turn->review && sitting.match.move_count() > 0) {
    now.own_buttons.emplace_back("Review", [](SittingState& state) {
      state.turn->wants_review = true;
      ++state.request_number;
    });
  }
  return now;
}

void add_turning_points(const ReviewReport& review, SittingOffer& now) {
  for (const std::size_t move : review.turning_points()) {
    now.own_buttons.emplace_back(
        concat("Move ", move + 1, ": ", to_string(review.moves()[move].grade)),
        [move](SittingState& state) { state.shown = move; });
  }
}

void add_review(const ReviewReport& review, SittingScreen& screen) {
  screen.review_graph = review.graph();
  screen.review_summary = {review.summary_text(0), review.summary_text(1)};
  for (std::size_t move = 0; move < screen.moves.size(); ++move) {
    const MoveGrade grade = review.moves()[move].grade;
    std::string& outcome = screen.moves[move].outcome;
    if (grade != MoveGrade::good) outcome += (outcome.empty() ? "" : ", ") + to_string(grade);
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
    now.own_buttons.emplace_back("Random " + dealer->noun, &SittingState::use_random_secret);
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

void address_to_person(display::Board& board, const Seating& seating) {
  for (display::Panel& panel : board.panels) {
    panel.heading = addressed_to_person(panel.heading, seating);
  }
  for (display::Counter& counter : board.counters) {
    counter.caption = addressed_to_person(counter.caption, seating);
  }
  for (std::string& note : board.notes) note = addressed_to_person(note, seating);
  board.last_move = addressed_to_person(board.last_move, seating);
}

void add_pictures(const SittingState& sitting, const display::Offer& offer, SittingScreen& screen) {
  const Match view = sitting.shown_view();
  const auto shown = display_of(view);
  const Seating seating = sitting.shown ? Seating{sitting.settings.side} : sitting.seating();
  display::Layers layers = basic_layers(view, *shown, seating);
  layers.offer = offer;
  layers.flipped = sitting.settings.side == 1;

  display::Board board = shown->board();
  if (sitting.is_editing() && !sitting.can_move()) {
    board = sitting.editor->board();
    layers.status = "Placing the " + secret_noun(view);
  } else if (sitting.turn->is_revealed && !sitting.shown) {
    board = *revealed_board(sitting);
  }
  address_to_person(board, seating);
  if (sitting.can_move()) {
    screen.entry = board.prompts.entry;
    if (screen.entry.empty() && offer.clickable.empty() && offer.buttons.empty()) {
      screen.entry = "Move";  // There are too many moves to click.
    }
    if (sitting.turn->hint) layers.arrows = {shown_move(*shown, *sitting.turn->hint)};
  }

  if (next_move_is_faulty(sitting)) {
    const MoveValues marks = sitting.turn->review->marks(*sitting.shown);
    for (const auto& [text, value, is_best] : marks.moves) {
      layers.values.push_back({text, shown_move(*shown, text).cells, value, is_best});
    }
  }

  screen.picture = display::svg(board, layers);
  layers.stacked = true;
  if (board.panels.size() > 1 && !board.stacks_panels) {
    screen.narrow_picture = display::svg(board, layers);
  }
}

}  // namespace

SittingOffer SittingState::offer() const {
  SittingOffer now = shown                 ? offer_while_stepping(*this)
                     : is_over()           ? offer_after_the_game(*this)
                     : editor              ? offer_while_editing(*this)
                     : is_opponents_turn() ? offer_while_waiting(*this)
                                           : offer_of_moves(*this);
  if (turn->review) add_turning_points(*turn->review, now);
  add_variant(*this, now);
  return now;
}

SittingScreen SittingState::screen() const {
  const SittingOffer now = offer();
  SittingScreen screen{.prompt = now.offer.prompt,
                       .buttons = now.offer.buttons,
                       .advice = now.advice,
                       .can_undo = turn->resigned || length_before_own_move(),
                       .can_hint = can_move() && !turn->wants_hint,
                       .can_resign = !is_over() && !shown,
                       .moves = listed_moves(match, seating()),
                       .moves_shown = shown.value_or(match.move_count()),
                       .sides = {side_name(match, 0), side_name(match, 1)},
                       .rules = rules_paragraphs(match)};
  for (const auto& [label, action] : now.own_buttons) screen.buttons.push_back(label);
  if (!match.game().has_secrets) screen.sides.emplace_back("Both");
  if (turn->review) add_review(*turn->review, screen);
  add_pictures(*this, now.offer, screen);
  return screen;
}

}  // namespace games::detail
