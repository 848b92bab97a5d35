// The form that starts a game: its opponent, level, side and options.

import { html } from "./html.js";
import { valueIn } from "./link.js";

const LEVELS = ["1", "2", "3", "4", "5"].map((level) => [level, level]);

function radioGroup(legend, name, choices, chosen) {
  const labels = choices.map(([value, text]) => {
    const input = html("input", { type: "radio", name, value, checked: value === chosen });
    return html("label", {}, input, html("span", {}, text));
  });
  return html("fieldset", {}, html("legend", {}, legend), html("div", {}, ...labels));
}

function optionInput({ is_flag, is_integer, choices, usual }, value) {
  if (is_flag) return html("input", { type: "checkbox", checked: (value ?? usual) === "true" });
  if (Object.keys(choices).length === 0) {
    const inputMode = is_integer ? "numeric" : "text";
    return html("input", { type: "text", inputMode, placeholder: usual, value: value ?? "" });
  }
  const option = ([choice, text]) =>
    html("option", { value: choice, selected: choice === value }, text);
  return html("select", {}, ...Object.entries(choices).map(option));
}

function optionsSection(game, link, words) {
  const inputs = game.options.map((option) => optionInput(option, valueIn(link, option.name)));
  const rows = game.options.map(({ label, help }, i) =>
    html("label", {}, html("span", {}, label), inputs[i], html("small", {}, help)),
  );
  const open = game.options.some(({ name }) => valueIn(link, name));
  const summary = html("summary", {}, words("Options"));
  const chosenValue = (input) =>
    input.type === "checkbox" ? `${input.checked}` : input.value.trim();
  return {
    section: html("details", { open, hidden: rows.length === 0 }, summary, ...rows),
    chosenOptions: () =>
      game.options
        .map(({ name }, i) => [name, chosenValue(inputs[i])])
        .filter(([, value]) => value),
  };
}

// The form starts from the settings in `link`. `start` is given a new link, and returns any error.
export function showSetup(dialog, game, link, words, start) {
  const side = valueIn(link, "side") ?? "0";
  const opponents = [
    ["engine", words("Engine")],
    ["person", words("Second person")],
  ];
  const sides = game.sides.map((name, i) => [`${i}`, name]);
  const againstEngine = [
    radioGroup(words("Level"), "level", LEVELS, valueIn(link, "level") ?? "3"),
    radioGroup(words("You play"), "side", sides, side === "1" ? "1" : "0"),
  ];
  const { section, chosenOptions } = optionsSection(game, link, words);
  const error = html("p", { className: "form-error", role: "alert" });
  const play = html("button", { className: "primary" }, words("Play"));
  const cancel = html("button", { type: "button", onclick: () => dialog.close() }, words("Cancel"));
  const form = html(
    "form",
    {},
    html("h2", { id: "setup-title", tabIndex: -1, autofocus: true }, game.title),
    html("p", { className: "setup-rules" }, game.rules),
    radioGroup(words("Opponent"), "opponent", opponents, side === "both" ? "person" : "engine"),
    ...againstEngine,
    section,
    html("footer", {}, error, cancel, play),
  );
  const isForTwo = () => form.elements.opponent.value === "person";

  form.onchange = () => {
    for (const group of againstEngine) group.disabled = isForTwo();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    play.disabled = true;
    const failure = await start([
      ["game", game.name],
      ["level", form.elements.level.value],
      ["side", isForTwo() ? "both" : form.elements.side.value],
      ...chosenOptions(),
    ]);
    play.disabled = false;
    if (failure) error.textContent = `${words("This game cannot be set up")}: ${failure}`;
  };
  form.onchange();
  dialog.replaceChildren(form);
  dialog.onmousedown = ({ target }) => {
    if (target === dialog) dialog.close(); // Its backdrop.
  };
  dialog.showModal();
}
