// The list of games and puzzles.

import { html } from "./html.js";
import { PUZZLE_TITLES } from "./puzzle.js";

function card(svg, text, onclick) {
  // The library has escaped every text in its pictures.
  const picture = html("span", { className: "card-picture", innerHTML: svg, ariaHidden: "true" });
  picture.querySelector("title").remove();
  const title = html("span", { className: "card-title" }, text);
  return html("button", { className: "card", onclick }, picture, title);
}

export function homeView({ games, puzzles }, words, chooseGame, choosePuzzle) {
  const gameCards = games.map((game) => card(game.picture, game.title, () => chooseGame(game)));
  const puzzleCards = Object.entries(PUZZLE_TITLES).map(([kind, title]) =>
    card(puzzles[kind], words(title), () => choosePuzzle(kind)),
  );
  return html(
    "section",
    { className: "home" },
    html("h1", {}, words("Choose a game")),
    html("p", {}, words("Play the engine at five levels, or a friend at the same screen.")),
    html("div", { className: "cards games" }, ...gameCards),
    html("h2", {}, words("On your own")),
    html("div", { className: "cards" }, ...puzzleCards),
  );
}
