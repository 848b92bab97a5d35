// The parts of the forms that start a game or a puzzle.

import { html } from "./html.js";
import { valueIn } from "./link.js";

// `choices` are pairs of a value and a label.
export function radioGroup(legend, name, choices, chosen) {
  const labels = choices.map(([value, text]) => {
    const input = html("input", { type: "radio", name, value, checked: value === chosen });
    return html("label", {}, input, html("span", {}, text));
  });
  return html("fieldset", {}, html("legend", {}, legend), html("div", {}, ...labels));
}

function optionInput({ is_flag, is_integer, choices, usual }, value) {
  if (is_flag) return html("input", { type: "checkbox", checked: (value ?? usual) === "true" });
  if (choices.length === 0) {
    const inputMode = is_integer ? "numeric" : "text";
    return html("input", { type: "text", inputMode, placeholder: usual, value: value ?? "" });
  }
  const option = ([choice, text]) =>
    html("option", { value: choice, selected: choice === (value ?? usual) }, text);
  return html("select", {}, ...choices.map(option));
}

// The fields start from the values in `link`.
export function optionsSection(options, link, words) {
  const inputs = options.map((option) => optionInput(option, valueIn(link, option.name)));
  const rows = options.map(({ label, help }, i) =>
    html("label", {}, html("span", {}, label), inputs[i], html("small", {}, help)),
  );
  const open = options.some(({ name }) => valueIn(link, name));
  const summary = html("summary", {}, words("Options"));
  const chosenValue = (input) =>
    input.type === "checkbox" ? `${input.checked}` : input.value.trim();
  return {
    section: html("details", { open, hidden: rows.length === 0 }, summary, ...rows),
    chosenOptions: () =>
      options.map(({ name }, i) => [name, chosenValue(inputs[i])]).filter(([, value]) => value),
  };
}

// `submit` is given the form's fields, and returns the text of any error. Returns the form.
export function showForm(dialog, title, parts, words, submit) {
  const error = html("p", { className: "form-error", role: "alert" });
  const play = html("button", { className: "primary" }, words("Play"));
  const cancel = html("button", { type: "button", onclick: () => dialog.close() }, words("Cancel"));
  const heading = html("h2", { id: "setup-title", tabIndex: -1, autofocus: true }, title);
  const form = html("form", {}, heading, ...parts, html("footer", {}, error, cancel, play));
  form.onsubmit = async (event) => {
    event.preventDefault();
    Object.assign(play, { disabled: true, textContent: words("Setting up…") });
    const failure = await submit(form.elements);
    Object.assign(play, { disabled: false, textContent: words("Play") });
    if (failure) error.textContent = `${words("This cannot be set up")}: ${failure}`;
  };
  dialog.replaceChildren(form);
  dialog.onmousedown = ({ target }) => {
    if (target === dialog) dialog.close(); // Its backdrop.
  };
  dialog.showModal();
  return form;
}
