// The form that starts a game: its opponent, level, side and options.

import { optionsSection, radioGroup, showForm } from "./form.js";
import { html } from "./html.js";
import { valueIn } from "./link.js";

const LEVELS = ["1", "2", "3", "4", "5"].map((level) => [level, level]);
const HEIGHT_FOR_RULES = 700; // On a lower screen they would push the choices out of sight.

// The form starts from the settings in `link`. `start` is given a new link, and returns any error.
export function showSetup(dialog, game, link, words, start) {
  const side = valueIn(link, "side") ?? "0";
  const opponents = [
    ["engine", words("Engine")],
    ["person", words("Second person")],
  ];
  const sides = game.sides.map((name, i) => [`${i}`, name]);
  const againstEngine = [
    radioGroup(
      words("Level, from weakest to strongest"),
      "level",
      LEVELS,
      valueIn(link, "level") ?? "3",
    ),
    radioGroup(words("You play"), "side", sides, side === "1" ? "1" : "0"),
  ];
  const { section, chosenOptions } = optionsSection(game.options, link, words);
  const rules = html(
    "details",
    { open: innerHeight >= HEIGHT_FOR_RULES, hidden: !game.rules },
    html("summary", {}, words("Rules")),
    html("p", { className: "setup-rules" }, game.rules),
  );
  const opponent = radioGroup(
    words("Opponent"),
    "opponent",
    opponents,
    side === "both" ? "person" : "engine",
  );

  const form = showForm(
    dialog,
    game.title,
    [rules, opponent, ...againstEngine, section],
    words,
    (fields) =>
      start([
        ["game", game.name],
        ["level", fields.level.value],
        ["side", fields.opponent.value === "person" ? "both" : fields.side.value],
        ...chosenOptions(),
      ]),
  );
  form.onchange = () => {
    for (const group of againstEngine) group.disabled = form.elements.opponent.value === "person";
  };
  form.onchange();
}
