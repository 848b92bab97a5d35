// What a person is shown of a puzzle, and is offered.

#include <games/core/text.hpp>

#include "battleship/by_hand/marked_sea.hpp"
#include "battleship/by_hand/sitting_state.hpp"
#include "battleship/display/puzzle_words.hpp"
#include "display/picture.hpp"

namespace games::detail::battleship {

namespace {

using PuzzleButtons = std::vector<PuzzleSittingState::Button>;

PuzzleSittingState::Button move_button(std::string label, std::vector<std::string> moves) {
  return {std::move(label), [moves = std::move(moves)](PuzzleSitting& sitting, const Stop& stop) {
            for (const std::string& move : moves) sitting.play(move, stop);
          }};
}

PuzzleButtons answer_buttons(const Clues& clues, int cell) {
  std::vector<std::string> answers = {"hit", "sunk"};
  if (!clues.numbers) answers.emplace_back("miss");
  const int neighbours = (with_neighbours(Cells::of(cell)) & sea_cells(clues)).size() - 1;
  // Of eight neighbours no more than six hold ships, since ships are straight and do not touch.
  for (int number = 0; clues.numbers && number <= std::min(neighbours, 6); ++number) {
    answers.push_back(concat("miss ", number));
  }
  PuzzleButtons buttons;
  for (const std::string& answer : answers) buttons.push_back(move_button(answer, {answer}));
  return buttons;
}

/// The water goes first, since the last ship ends the puzzle.
std::vector<std::string> moves_that_mark(const Settled& settled) {
  std::vector<std::string> moves;
  if (!settled.water.empty()) moves.push_back("water " + join(cell_names(settled.water), " "));
  if (!settled.ships.empty()) moves.push_back("ship " + join(cell_names(settled.ships), " "));
  return moves;
}

std::string status_of(const PuzzleSittingState& state) {
  const int misses = state.now().misses;
  if (state.mode == PuzzleMode::mark) {
    const std::vector<int> left = ships_left(state.now());
    return state.is_solved() ? "Solved!"
           : left.empty()    ? "The ships do not fit the clues"
                             : "Ships left: " + join(left, " ");
  }
  if (!state.is_solved()) return concat("Misses: ", misses);
  return misses == 0 ? "Every ship is sunk without a miss!"
                     : concat("Every ship is sunk. Misses: ", misses);
}

struct PuzzlePrompt {
  std::string text;
  Cells focus{};
  Cells selected{};
};

PuzzlePrompt prompt_of(PuzzleSittingState& state, const Stop& stop) {
  using games::battleship::cell_name;
  const auto& [has_checked, mistake, has_looked_for_hint, hint, is_detailed] = state.help;
  if (state.is_solved()) return {""};
  if (state.mode == PuzzleMode::advise) {
    const int cell = state.next_shot(stop);
    return {concat("Shoot at ", cell_name(cell), ", or click another cell. What is the answer?"),
            Cells::of(cell)};
  }
  if (mistake && is_detailed) {
    return {concat("The first mistake is at ", cell_name(*mistake), '.'), Cells::of(*mistake)};
  }
  if (mistake) {
    return {concat("There is a mistake in row ", row_of(*mistake) + 1, '.'),
            row_cells(state.now().clues(), row_of(*mistake))};
  }
  if (hint && is_detailed) return {hint->why, hint->focus, hint->settled.cells()};
  if (hint) return {hint->where, hint->focus};
  const bool is_marking = state.mode == PuzzleMode::mark;
  const bool has_sure_shot = state.now().ships().intersects(unshot_cells(state.now().clues()));
  if (has_looked_for_hint) {
    return {!is_marking && has_sure_shot ? "Shoot at the ships that are marked."
                                         : "Several layouts fit, and no other cell is certain."};
  }
  if (has_checked) return {"There is no mistake so far."};
  return {is_marking ? "Click a cell for a ship, and again for water. Drag to fill."
                     : "Click a cell to shoot at it. Drag to mark water."};
}

display::Offer clicks_on(const display::Board& board, const PuzzleSittingState& state) {
  display::Offer offer;
  if (state.is_solved()) return offer;
  const Clues& clues = state.now().clues();
  const bool has_marks = state.mode != PuzzleMode::advise;
  const Cells open =
      state.mode == PuzzleMode::mark ? marked(clues, Mark::unknown) : unshot_cells(clues);
  for (const display::Cell& cell : board.panels[0].cells) {
    const auto index = parse_cell(cell.name);
    if (index ? open.contains(*index) : has_marks) offer.clickable.push_back(cell.name);
    if (index && has_marks) offer.draggable[cell.name] = "";
  }
  return offer;
}

std::vector<std::string> rules_for_mode(const Clues& clues, PuzzleMode mode) {
  if (mode == PuzzleMode::advise) {
    return {
        "You are shooting at a fleet that someone else has hidden. The engine proposes each shot, "
        "and you tell it the answer."};
  }
  return {join(rules_of(clues), " "),
          mode == PuzzleMode::shoot
              ? "Sink every ship without a miss. A right click or a drag marks water, which keeps "
                "it from being shot."
              : "A drag fills cells with water, or with ship if it starts on a ship. A right click "
                "marks water, and a click on a tally fills the rest of its line.",
          "A number that is met fades, and one that is broken turns red. In a hint, a1-a4 is a run "
          "of cells, and a1+c1-d1 is one way to complete a line."};
}

}  // namespace

std::vector<PuzzleSittingState::Button> PuzzleSittingState::buttons(const Stop& stop) {
  if (is_solved()) return {};
  if (mode == PuzzleMode::advise) return answer_buttons(now().clues(), next_shot(stop));
  const auto check = [](PuzzleSitting& sitting, const Stop& given) { sitting.check(given); };
  if (help.mistake) {
    const int before = now().marked_at[*help.mistake] - 1;
    const Button undo("Go back to before it", [this, before](auto&, auto&) { go_back_to(before); });
    return help.is_detailed ? PuzzleButtons{undo} : PuzzleButtons{{"Which cell?", check}, undo};
  }
  if (help.hint && help.is_detailed)
    return {move_button("Mark it", moves_that_mark(help.hint->settled))};
  if (help.hint)
    return {{"Why?", [](PuzzleSitting& sitting, const Stop& given) { sitting.hint(given); }}};
  return {{"Check", check}};
}

PuzzleScreen PuzzleSittingState::screen(const Stop& stop) {
  const PuzzlePrompt prompt = prompt_of(*this, stop);
  const display::Board board = marked_board(now(), prompt.focus);
  display::Layers layers{.title = "Battleship puzzle",
                         .status = status_of(*this),
                         .offer = clicks_on(board, *this),
                         .reword = std::cref(translator)};
  layers.offer->selected = cell_names(prompt.selected);

  PuzzleScreen shown{
      .picture = display::svg(board, layers),
      .diagram = marked_diagram(now(), prompt.selected.empty() ? prompt.focus : prompt.selected),
      .status = translator(layers.status),
      .prompt = translator(prompt.text),
      .can_undo = now().move_count > 0,
      .can_hint = !is_solved() && mode != PuzzleMode::advise,
      .is_solved = is_solved()};
  for (const auto& [label, action] : buttons(stop)) shown.buttons.push_back(translator(label));
  for (const std::string& rule : rules_for_mode(now().clues(), mode))
    shown.rules.push_back(translator(rule));
  return shown;
}

}  // namespace games::detail::battleship
