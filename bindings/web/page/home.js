// The list of games.

import { html } from "./html.js";

function card(game, onChoose) {
  // The library has escaped every text in its pictures.
  const picture = html("span", { className: "card-picture", innerHTML: game.picture });
  picture.setAttribute("aria-hidden", true);
  picture.querySelector("title").remove();
  const title = html("span", { className: "card-title" }, game.title);
  return html("button", { className: "card", onclick: () => onChoose(game) }, picture, title);
}

export function homeView(games, words, onChoose) {
  return html(
    "section",
    { className: "home" },
    html("h1", { tabIndex: -1 }, words("Choose a game")),
    html("p", {}, words("Play the engine at five levels, or a friend at the same screen.")),
    html("div", { className: "cards" }, ...games.map((game) => card(game, onChoose))),
  );
}
