// The screen of a game.

import { makeAnalysis } from "./analysis.js";
import { boardView } from "./board_view.js";
import { valueIn } from "./link.js";

const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1 };

// The options that are not the usual ones, such as "Capture: compulsory".
function optionTexts(game, link, words) {
  return game.options.flatMap(({ name, label, is_flag, choices }) => {
    const value = valueIn(link, name);
    if (value === undefined) return [];
    const flag = words(value === "true" ? "yes" : "no");
    return [`${label}: ${is_flag ? flag : (valueIn(choices, value) ?? value)}`];
  });
}

// `send` is told what the person does.
export function gameView(game, screen, isAnalysing, words, send) {
  const board = boardView(
    game.title,
    () => optionTexts(game, screen().link, words),
    screen,
    words,
    send,
  );
  const analysis = makeAnalysis(isAnalysing, words, send);
  board.part("panel").append(analysis.element);

  function show() {
    board.show();
    analysis.show(screen());
  }

  // Off the board, the arrow keys step through the moves.
  function onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const hasOwnUse =
      event.defaultPrevented || target.matches("input:not([role]), select, dialog *");
    if (!(key in STEP_KEYS) || hasOwnUse || altKey || ctrlKey || metaKey) return;
    send("step", screen().moves_shown + STEP_KEYS[key]);
  }
  return { element: board.element, title: game.title, show, onKey };
}
