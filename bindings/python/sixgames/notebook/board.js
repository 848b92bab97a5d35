// Shows the screen that Python sends, and reports clicks. It knows nothing of any game.

const LAYOUT = `
  <div class="sg-picture"></div>
  <div class="sg-panel">
    <div class="sg-row sg-tools">
      <button>Undo</button><button>Hint</button><button>New game</button>
    </div>
    <div class="sg-row">
      <label>Level <select class="sg-level"></select></label>
      <label>Side <select class="sg-side"></select></label>
    </div>
    <div class="sg-row sg-steps">
      <button aria-label="First position">«</button>
      <button aria-label="Step back">‹</button>
      <input type="range" min="0" aria-label="Move">
      <button aria-label="Step forward">›</button>
      <button aria-label="Latest position">»</button>
    </div>
    <div class="sg-history"></div>
    <div class="sg-prompt" role="status"></div>
    <label class="sg-entry"><span></span> <input type="text"></label>
    <div class="sg-row sg-buttons"></div>
    <div class="sg-complaint" role="alert"></div>
  </div>`;

const REFRESH_MILLISECONDS = 300;

function element(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

function render({ model, el }) {
  const root = element("div", "");
  root.className = "sg-board";
  root.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take Enter and the arrow keys.
  root.innerHTML = LAYOUT;
  el.append(root);

  const part = (selector) => root.querySelector(selector);
  const send = (kind, value) => model.send({ kind, value });
  const screen = () => model.get("_screen");
  const picture = part(".sg-picture");
  const slider = part(".sg-steps input");
  const entry = part(".sg-entry input");
  const tools = root.querySelectorAll(".sg-tools button");
  const steps = root.querySelectorAll(".sg-steps button");
  const stepTargets = ({ shown, history }) => [0, shown - 1, shown + 1, history.length];

  picture.onclick = (event) => send("spot", event.target.dataset.spot ?? "");
  picture.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    picture.onclick(event);
  };
  tools.forEach((tool) => (tool.onclick = () => send("tool", tool.textContent)));
  steps.forEach((step, i) => (step.onclick = () => send("step", stepTargets(screen())[i])));
  slider.oninput = () => send("step", slider.valueAsNumber);
  entry.onchange = () => send("entry", entry.value);
  entry.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    entry.blur(); // JupyterLab cancels the change that Enter would report.
    entry.focus();
  };
  part(".sg-level").onchange = (event) => send("level", event.target.selectedIndex + 1);
  part(".sg-side").onchange = (event) => send("side", event.target.selectedIndex);

  function showPicture(svg) {
    const focused = picture.querySelector(":focus-visible")?.dataset.spot;
    picture.innerHTML = svg;
    picture.firstChild.setAttribute("role", "group");
    picture.querySelector("title").remove(); // It would pop up under the mouse.
    if (focused) picture.querySelector(`[data-spot="${focused}"]`)?.focus();
  }

  function showChoice(select, labels, index) {
    if (select.length === 0) select.append(...labels.map((label) => element("option", label)));
    select.selectedIndex = index;
  }

  function showHistory({ history, shown }) {
    const list = part(".sg-history");
    list.replaceChildren(
      ...history.map((move, i) => element("span", move, () => send("step", i + 1))),
    );
    const current = list.children[shown - 1];
    current?.classList.add("sg-current");
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
    slider.max = history.length;
    if (!slider.matches(":active")) slider.value = shown;
    steps.forEach((step, i) => (step.disabled = shown === (i < 2 ? 0 : history.length)));
  }

  function show() {
    const now = screen();
    showPicture(now.picture);
    showHistory(now);
    showChoice(part(".sg-level"), [1, 2, 3, 4, 5], now.level - 1);
    showChoice(part(".sg-side"), now.sides, now.side);
    tools.forEach((tool) => (tool.disabled = !now.tools.includes(tool.textContent)));
    root.setAttribute("aria-busy", now.thinking);
    part(".sg-prompt").textContent = now.prompt;
    part(".sg-complaint").textContent = now.complaint;
    part(".sg-buttons").replaceChildren(
      ...now.buttons.map((label) => element("button", label, () => send("button", label))),
    );
    part(".sg-entry").hidden = !now.entry;
    [part(".sg-entry span").textContent, entry.value] = now.entry ?? ["", ""];
  }

  // Colab drops the updates that the engine's thread sends, so the page asks for them. It waits for
  // each answer, or requests would pile up while a cell runs.
  let isAsking = false;
  const answered = () => (isAsking = false);
  const timer = setInterval(() => {
    if (isAsking || !screen().thinking) return;
    isAsking = true;
    model.send({ kind: "refresh" });
  }, REFRESH_MILLISECONDS);

  model.on("change:_screen", show);
  model.on("msg:custom", answered);
  show();
  return () => {
    clearInterval(timer);
    model.off("change:_screen", show);
    model.off("msg:custom", answered);
  };
}

export default { render };
