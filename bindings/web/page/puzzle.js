// The screen of a Battleship puzzle, and the forms that start one.

import { boardView } from "./board_view.js";
import { optionsSection, radioGroup, showForm } from "./form.js";
import { html } from "./html.js";
import { valueIn } from "./link.js";
import { store, stored } from "./storage.js";

const FLEETS = {
  6: "3 2 2 1 1 1",
  8: "4 3 3 2 2 2 1 1 1 1",
  10: "4 3 3 2 2 2 1 1 1 1",
  12: "5 4 4 3 3 2 2 2 1 1 1 1",
  14: "5 5 4 4 4 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1",
};

const KINDS = {
  magazine: ["Magazine", "Every row and column has a tally of its ship cells."],
  tallies: ["Tallies", "As in a magazine, but a hard puzzle hides some of the tallies."],
  numbers: ["Numbers", "A number counts the ship cells around it, as in Minesweeper."],
};

const SEA_OPTIONS = ["width", "height", "ships", "numbers", "mask"];

export const PUZZLE_TITLES = {
  puzzle: "Battleship puzzle",
  adviser: "Adviser for a game on paper",
};

export const puzzleKindOf = (link) => (valueIn(link, "mode") === "advise" ? "adviser" : "puzzle");

export function puzzleView(screen, words, send) {
  const title = words(PUZZLE_TITLES[puzzleKindOf(screen().link)]);
  const board = boardView(title, () => [screen().grade].filter(Boolean), screen, words, send);
  board.element.querySelector("[value=new_game]").textContent = words("New puzzle");
  return { element: board.element, title, show: board.show, onKey() {} };
}

function pasteSection(label, words) {
  const text = html("textarea", {
    name: "pasted",
    rows: 6,
    spellcheck: false,
    ariaLabel: words(label),
  });
  const help = html("small", {}, words("A puzz.link address, a Boats ID, or a grid as text."));
  return html("details", {}, html("summary", {}, words(label)), text, help);
}

// `start` is given what to make, or the text that was pasted, and the mode. It returns any error.
export function showPuzzleSetup(dialog, words, start) {
  const last = {
    clues: "magazine",
    size: "8",
    difficulty: "easy",
    mode: "mark",
    ...stored("puzzle"),
  };
  const translated = (pairs) => pairs.map(([value, label]) => [value, words(label)]);
  const kinds = translated(Object.entries(KINDS).map(([kind, [label]]) => [kind, label]));
  const sizes = Object.keys(FLEETS).map((size) => [size, size]);
  const grades = translated([
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["hard", "Hard"],
  ]);
  const modes = translated([
    ["mark", "Mark the ships"],
    ["shoot", "Shoot, and never miss"],
  ]);
  const description = html("p", { className: "setup-rules" });
  const parts = [
    radioGroup(words("Kind"), "clues", kinds, last.clues),
    description,
    radioGroup(words("Size"), "size", sizes, last.size),
    radioGroup(words("Grade"), "difficulty", grades, last.difficulty),
    radioGroup(words("How to solve it"), "mode", modes, last.mode),
    pasteSection("Paste a puzzle instead", words),
  ];
  const form = showForm(dialog, words(PUZZLE_TITLES.puzzle), parts, words, (fields) => {
    const [clues, size, difficulty, mode] = ["clues", "size", "difficulty", "mode"].map(
      (name) => fields[name].value,
    );
    store("puzzle", { clues, size, difficulty, mode });
    const options = [
      ["width", size],
      ["height", size],
      ["ships", FLEETS[size]],
    ];
    return start({ clues, difficulty, options }, fields.pasted.value, mode);
  });
  form.onchange = () =>
    (description.textContent = words(KINDS[form.elements.clues.value]?.[1] ?? ""));
  form.onchange();
}

export function showAdviserSetup(dialog, games, words, start) {
  const all = games.find(({ name }) => name === "battleship")?.options ?? [];
  const { section, chosenOptions } = optionsSection(
    all.filter(({ name }) => SEA_OPTIONS.includes(name)),
    [],
    words,
  );
  const purpose = words(
    "You play Battleship with someone on paper. The engine proposes your shots, and you tell it the answers.",
  );
  const parts = [
    html("p", { className: "setup-rules" }, purpose),
    section,
    pasteSection("Paste a game in progress", words),
  ];
  showForm(dialog, words(PUZZLE_TITLES.adviser), parts, words, (fields) =>
    start({ options: chosenOptions() }, fields.pasted.value, "advise"),
  );
}
