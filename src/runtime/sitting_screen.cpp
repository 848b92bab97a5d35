// What a sitting shows.

#include "display/svg.hpp"
#include "runtime/match_picture.hpp"
#include "runtime/secrets.hpp"
#include "runtime/sitting_state.hpp"

namespace games::detail {

namespace {

/// The board's outline, with nothing on it.
display::Board covered(const display::Board& board) {
  display::Board blank{.stacks_panels = board.stacks_panels,
                       .pieces = {display::PieceStyle::Kind::none}};
  for (const display::Panel& panel : board.panels) {
    blank.panels.push_back(
        {.width = panel.width,
         .height = panel.height,
         .heading = panel.heading.empty() ? "" : " ",
         .background = {display::rectangle(panel.area, {display::frame_edge}, 6)}});
  }
  return blank;
}

/// The analysis, or else what the review says of the move that was made.
MoveValues values_on_board(const SittingState& sitting) {
  constexpr std::size_t max_values = 256;
  MoveValues values;
  for (const ListedLine& line : sitting.analysis.lines) {
    if (values.moves.size() == max_values) break;
    values.moves.push_back({line.move, line.value, line.is_best});
  }
  if (values.moves.empty() && sitting.next_move_is_faulty()) {
    values = sitting.turn->review->marks(*sitting.shown);
  }
  for (MoveValue& value : values.moves) value.text = sitting.words(value.text);
  return values;
}

void add_pictures(const SittingState& sitting, const display::Offer& offer, SittingScreen& screen) {
  const Match view = sitting.shown_view();
  const auto shown = display_of(view);
  Seating seating = sitting.seating();
  if (sitting.shown) seating.resigned.reset();
  display::Layers layers = basic_layers(view, *shown, seating);
  layers.offer = offer;
  layers.flipped = sitting.viewer() == 1;
  layers.values = shown_values(*shown, values_on_board(sitting));
  layers.lists_values = sitting.analysis.lines.empty();
  layers.player_names = {view.player_name(0), view.player_name(1)};
  layers.reword = [&](const std::string& text) { return sitting.words(text); };

  display::Board board = shown->board();
  if (sitting.is_covered()) {
    board = covered(board);
    layers.status = "The board is covered";
    layers.last_turn = {};
    layers.values.clear();
  } else if (sitting.is_editing() && !sitting.can_move()) {
    board = sitting.editor->board();
    layers.status = "Placing the " + secret_noun(view);
    layers.values.clear();
  } else if (sitting.turn->is_revealed && !sitting.shown) {
    board = *sitting.revealed_board();
  }
  if (sitting.can_move()) {
    screen.entry = board.prompts.entry;
    if (screen.entry.empty() && offer.clickable.empty() && offer.buttons.empty()) {
      screen.entry = "Move";  // There are too many moves to click.
    }
    if (sitting.turn->hint) layers.arrows = {shown_move(*shown, *sitting.turn->hint)};
  }

  screen.status = sitting.is_over() && !sitting.is_covered()
                      ? status(sitting.match, sitting.seating())
                      : layers.status;
  screen.picture = display::svg(board, layers);
  layers.stacked = true;
  if (board.panels.size() > 1 && !board.stacks_panels) {
    // A phone shows little more than one panel, so the one that is played on comes first.
    const bool only_edits = sitting.is_editing() && !sitting.can_move();
    if (!only_edits && board.main_panel < board.panels.size()) {
      std::swap(board.panels[0], board.panels[board.main_panel]);
    }
    screen.narrow_picture = display::svg(board, layers);
  }
}

void add_grades(const ReviewReport& review, SittingScreen& screen) {
  screen.review_summary = {review.summary_text(0), review.summary_text(1)};
  for (std::size_t move = 0; move < screen.moves.size(); ++move) {
    const MoveGrade grade = review.moves()[move].grade;
    std::string& outcome = screen.moves[move].outcome;
    if (grade != MoveGrade::good) outcome += (outcome.empty() ? "" : ", ") + to_string(grade);
  }
}

/// All but the pictures, which are drawn with their own words.
void reword_texts(SittingScreen& screen, const Reword& reword) {
  std::vector texts = {&screen.prompt,           &screen.entry,
                       &screen.advice,           &screen.status,
                       &screen.analysis_heading, &screen.analysis_help};
  for (auto* list : {&screen.buttons, &screen.sides, &screen.review_summary}) {
    for (std::string& text : *list) texts.push_back(&text);
  }
  for (ListedMove& move : screen.moves) texts.insert(texts.end(), {&move.name, &move.outcome});
  for (ListedLine& line : screen.analysis) texts.push_back(&line.value);
  for (std::string* text : texts) *text = reword(*text);
}

}  // namespace

SittingScreen SittingState::screen() const {
  const SittingOffer now = offer();
  const Reword reword = [this](const std::string& text) { return words(text); };
  SittingScreen screen{.prompt = now.offer.prompt,
                       .buttons = now.offer.buttons,
                       .advice = now.advice,
                       .can_undo = turn->resigned || length_before_own_move(),
                       .can_hint = can_move() && !turn->wants_hint,
                       .can_resign = can_resign(),
                       .moves = listed_moves(match, seating()),
                       .moves_shown = shown.value_or(match.move_count()),
                       .sides = {side_name(match, 0), side_name(match, 1), "Both"},
                       .rules = rules_paragraphs(match),
                       .is_covered = is_covered(),
                       .analysis_heading = analysis.heading,
                       .analysis = analysis.lines,
                       .analysis_help = analysis.help};
  for (const auto& [label, action] : now.own_buttons) screen.buttons.push_back(label);
  if (turn->review) {
    add_grades(*turn->review, screen);
    screen.review_graph = turn->review->drawn_graph(reword, true);
  }
  add_pictures(*this, now.offer, screen);
  reword_texts(screen, reword);
  // Rules speak of both players alike, so they are not addressed to the person.
  for (std::string& paragraph : screen.rules) paragraph = translator(paragraph);
  return screen;
}

}  // namespace games::detail
