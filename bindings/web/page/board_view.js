// The notebook's board, with its parts arranged for a whole page. Games and puzzles both use it.

import { makeBoard, showChildren } from "./board.js";
import { html } from "./html.js";

const WIDE_RATIO = 1.3;
const FOOTER_ROOM = 40; // The text under a board grows by up to two lines.

// The board is sized once, so that it does not jump when the text beneath it changes.
function sizeBoard(root, svg) {
  const [, , width, height] = svg
    .match(/viewBox="([^"]*)"/)[1]
    .split(" ")
    .map(Number);
  root.style.setProperty("--board-ratio", width / (height + FOOTER_ROOM));
  root.classList.toggle("wide", width > WIDE_RATIO * height);
}

function copyLinkButton(words) {
  const button = html("button", {}, words("Copy link"));
  button.ariaLive = "polite";
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(location.href);
      button.textContent = words("Copied");
    } catch {
      button.textContent = words("Copy the address");
    }
    setTimeout(() => (button.textContent = words("Copy link")), 2500);
  };
  return button;
}

// `tags` gives short texts to stand under the title. Returns the view's element, a function that
// finds a part of the board, and one that shows the screen.
export function boardView(title, tags, screen, words, send) {
  const root = html("div", { className: "sg-board game" });
  const showBoard = makeBoard(root, screen, send, words);
  const part = (name) => root.querySelector(`.sg-${name}`);
  const status = html("div", { className: "status" });
  const tagList = html("ul", { className: "tags" });
  const again = html(
    "button",
    { className: "again", onclick: () => send("again") },
    words("Play again"),
  );

  part("show-rules").replaceWith(copyLinkButton(words));
  part("rules").hidden = false;
  part("move-tools").append(again);
  // What changes its height comes after the steps, so that they stay under the mouse.
  part("panel").append(status, ...["review", "history", "steps", "move-tools", "turn"].map(part));
  const about = [
    part("game-tools"),
    part("settings"),
    html("h2", {}, words("Rules")),
    part("rules"),
  ];
  root.append(html("aside", { className: "about" }, html("h1", {}, title), tagList, ...about));
  sizeBoard(root, screen().picture);

  function show() {
    showBoard();
    status.textContent = screen().status;
    root.classList.toggle("over", screen().is_over);
    showChildren(tagList, tags(), () => tags().map((text) => html("li", {}, text)));
  }
  return { element: root, part, show };
}
