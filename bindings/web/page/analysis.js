// The switch for analysis, and its lines. A click on a line plays its move.

import { showChildren } from "./board.js";
import { html } from "./html.js";

function lineButton({ move, value, chance, continuation, is_best }, send) {
  return html(
    "button",
    { className: is_best ? "best" : "", onclick: () => send("play", move) },
    html("b", {}, move),
    html("span", { className: "value" }, value),
    html("span", {}, chance),
    html("span", { className: "continuation" }, continuation),
  );
}

// Returns its element, and a function that shows a screen.
export function makeAnalysis(isOn, words, send) {
  const toggle = html("input", { type: "checkbox", role: "switch", checked: isOn });
  toggle.onchange = () => send("analysing", toggle.checked);
  const heading = html("p");
  const lines = html("div", { className: "lines" });
  const help = html("p", { className: "help" });
  const body = html("div", {}, heading, lines, help);
  const label = html("label", {}, words("Analysis"), toggle);

  function show({ analysis, analysis_heading, analysis_help, job }) {
    const hadFocus = lines.querySelector(":focus-visible");
    const idle = job ? "Analysing…" : "Nothing to analyse here. Step back to a move.";
    body.hidden = !toggle.checked;
    heading.textContent = analysis_heading || words(idle);
    help.textContent = analysis_help;
    showChildren(lines, analysis, () => analysis.map((line) => lineButton(line, send)));
    if (hadFocus && !hadFocus.isConnected) (lines.firstChild ?? toggle).focus();
  }
  return { element: html("section", { className: "analysis" }, label, body), show };
}
