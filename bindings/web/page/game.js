// The screen of a game: the notebook's board, with its parts arranged for a whole page.

import { makeAnalysis } from "./analysis.js";
import { makeBoard, showChildren } from "./board.js";
import { html } from "./html.js";
import { valueIn } from "./link.js";

const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1 };
const WIDE_RATIO = 1.3;
const FOOTER_ROOM = 40; // The text under a board grows by up to two lines.

// The options that are not the usual ones, such as "Capture: compulsory".
function optionTexts(game, link, words) {
  return game.options.flatMap(({ name, label, is_flag, choices }) => {
    const value = valueIn(link, name);
    if (value === undefined) return [];
    const flag = words(value === "true" ? "yes" : "no");
    return [`${label}: ${is_flag ? flag : (choices[value] ?? value)}`];
  });
}

// The board is sized once, so that it does not jump when the text beneath it changes.
function sizeBoard(root, svg) {
  const [, , width, height] = svg
    .match(/viewBox="([^"]*)"/)[1]
    .split(" ")
    .map(Number);
  root.style.setProperty("--board-ratio", width / (height + FOOTER_ROOM));
  root.classList.toggle("wide", width > WIDE_RATIO * height);
}

// `send` is told what the person does. Returns the view's element, and a function that shows it.
export function gameView(game, screen, isAnalysing, words, send) {
  const root = html("div", { className: "sg-board game" });
  const showBoard = makeBoard(root, screen, send, words);
  const part = (name) => root.querySelector(`.sg-${name}`);
  const analysis = makeAnalysis(isAnalysing, words, send);
  const status = html("div", { className: "status" });
  const options = html("ul", { className: "tags" });

  const copy = html("button", { onclick: () => send("copy_link") }, words("Copy link"));
  part("show-rules").replaceWith(copy);
  part("rules").hidden = false;
  // What changes its height comes after the steps, so that they stay under the mouse.
  const order = ["review", "history", "steps", "move-tools", "turn"];
  part("panel").append(status, ...order.map(part), analysis.element);
  root.append(
    html(
      "aside",
      { className: "about" },
      html("h1", {}, game.title),
      options,
      part("game-tools"),
      part("settings"),
      html("h2", {}, words("Rules")),
      part("rules"),
    ),
  );
  sizeBoard(root, screen().picture);

  function show() {
    const now = screen();
    showBoard();
    analysis.show(now);
    status.textContent = now.status;
    root.classList.toggle("over", now.is_over);
    const texts = optionTexts(game, now.link, words);
    showChildren(options, texts, () => texts.map((text) => html("li", {}, text)));
  }

  // Off the board, the arrow keys step through the moves.
  function onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const hasOwnUse =
      event.defaultPrevented || target.matches("input:not([role]), select, dialog *");
    if (!(key in STEP_KEYS) || hasOwnUse || altKey || ctrlKey || metaKey) return;
    send("step", screen().moves_shown + STEP_KEYS[key]);
  }
  return { element: root, show, onKey };
}
