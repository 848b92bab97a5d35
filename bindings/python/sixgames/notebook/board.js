// Shows the screen that a sitting gives, and reports clicks and drags. It knows nothing of any game.

const LAYOUT = `
  <div class="sg-picture"></div>
  <div class="sg-panel">
    <div class="sg-row sg-tools">
      <button value="undo">Undo</button>
      <button value="hint">Hint</button>
      <button value="resign">Resign</button>
    </div>
    <div class="sg-row sg-tools">
      <button value="new_game">New game</button>
      <button value="save">Save</button>
      <button class="sg-show-rules" aria-expanded="false">Rules</button>
    </div>
    <div class="sg-rules" hidden></div>
    <div class="sg-row sg-settings">
      <label>You play <select class="sg-side"></select></label>
      <label>Level <select class="sg-level"></select></label>
    </div>
    <div class="sg-row sg-steps">
      <button aria-label="First position">«</button>
      <button aria-label="Step back">‹</button>
      <input type="range" min="0" aria-label="Moves shown">
      <button aria-label="Step forward">›</button>
      <button aria-label="Latest position">»</button>
    </div>
    <div class="sg-history"></div>
    <div class="sg-review"><div class="sg-graph"></div><div class="sg-summary"></div></div>
    <div class="sg-turn">
      <div class="sg-prompt" role="status"></div>
      <label class="sg-entry"><span></span> <input type="text"></label>
      <div class="sg-advice"></div>
      <div class="sg-row sg-buttons"></div>
      <div class="sg-message" role="alert"></div>
    </div>
  </div>`;

const NARROW_PIXELS = 560;
const DRAG_PIXELS = 6; // A pointer that moves less than this makes a click.
const REFRESH_MILLISECONDS = 300;

// An error starts in lower case. One that starts with a move, such as a1, must stay so.
const asSentence = (text) => text.replace(/^[a-z](?=[a-z]+ )/, (letter) => letter.toUpperCase());
const preventDefault = (event) => event.preventDefault();

function element(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

// Reports the clicks and drags on a picture. Returns a function that replaces the picture.
function watchPicture(picture, send) {
  let drag = null;
  let shownSvg = "";
  let hasJustDragged = false;
  const find = (key, name) => picture.querySelector(`[data-${key}="${CSS.escape(name)}"]`);

  // A copy of the piece follows the pointer, since a new picture may come in the middle of a drag.
  function showDraggedPiece() {
    find("piece", drag.piece)?.setAttribute("opacity", 0.3);
    picture.firstChild.append(drag.copy);
  }

  function startDrag(event) {
    drag.copy = find("piece", drag.piece).cloneNode(true);
    drag.copy.removeAttribute("data-piece");
    drag.copy.style.pointerEvents = "none";
    picture.setPointerCapture(event.pointerId);
    showDraggedPiece();
    send("lift", drag.from);
  }

  function endDrag(to) {
    if (drag?.copy) {
      drag.copy.remove();
      find("piece", drag.piece)?.removeAttribute("opacity");
      send("drag", [drag.from, to]);
      hasJustDragged = true;
    }
    drag = null;
  }

  picture.onpointerdown = ({ target, button, isPrimary, clientX, clientY }) => {
    if (!isPrimary) return;
    const { cell: from, drags: piece } = target.dataset;
    drag = piece && button === 0 ? { from, piece, x: clientX, y: clientY } : null;
    hasJustDragged = false;
  };
  // Browsers ignore `touch-action` within an SVG, so this is what keeps a drag from scrolling.
  picture.addEventListener(
    "touchstart",
    ({ target }) => {
      if (!target.dataset.drags) return;
      target.addEventListener("touchmove", preventDefault, { passive: false });
    },
    { passive: false },
  );
  picture.onpointermove = (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.copy) {
      if (Math.hypot(across, down) < DRAG_PIXELS) return;
      if (!event.buttons || !find("piece", drag.piece)) return endDrag("");
      startDrag(event);
    }
    const scale = picture.firstChild.getScreenCTM().a;
    drag.copy.setAttribute("transform", `translate(${across / scale} ${down / scale})`);
  };
  picture.onpointerup = ({ clientX, clientY }) =>
    endDrag(picture.getRootNode().elementFromPoint(clientX, clientY)?.dataset?.cell ?? "");
  picture.onpointercancel = () => endDrag("");
  picture.onclick = ({ target }) => {
    if (!hasJustDragged) send("click", target.dataset.spot ?? "");
    hasJustDragged = false;
  };
  picture.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    send("click", event.target.dataset.spot ?? "");
  };

  return (svg) => {
    if (svg === shownSvg) return;
    const focused = picture.querySelector(":focus-visible")?.dataset.spot;
    picture.innerHTML = shownSvg = svg;
    const title = picture.querySelector("title");
    title.remove(); // It would pop up under the mouse.
    picture.firstChild.setAttribute("role", "group");
    picture.firstChild.setAttribute("aria-label", title.textContent);
    if (focused) find("spot", focused)?.focus();
    if (drag?.copy) showDraggedPiece();
  };
}

function showChoice(select, labels, index) {
  if (select.length === 0) select.append(...labels.map((label) => element("option", label)));
  select.selectedIndex = index;
}

function showMoves(list, { moves, moves_shown }, send) {
  const rows = moves.map((cells, i) => {
    const row = element("div", "", () => send("step", i + 1));
    row.append(...[`${i + 1}.`, ...cells].map((text) => element("span", text)));
    return row;
  });
  list.replaceChildren(...rows);
  const current = rows[moves_shown - 1];
  current?.classList.add("sg-current");
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

function showReview(review, { review_graph, review_summary, moves_shown }) {
  review.hidden = !review_graph;
  review.firstChild.innerHTML = review_graph;
  review.querySelector(`[data-step="${moves_shown}"]`)?.classList.add("sg-current");
  review.lastChild.replaceChildren(...review_summary.map((text) => element("div", text)));
}

// Builds the board in `root`. `screen()` gives the latest screen. Returns a function that shows it.
function makeBoard(root, screen, send) {
  root.innerHTML = LAYOUT;
  const part = (selector) => root.querySelector(selector);
  const showPicture = watchPicture(part(".sg-picture"), send);
  const slider = part(".sg-steps input");
  const entry = part(".sg-entry input");
  const tools = root.querySelectorAll(".sg-tools button[value]");
  const steps = root.querySelectorAll(".sg-steps button");
  const stepTargets = ({ moves_shown: at, moves }) => [0, at - 1, at + 1, moves.length];
  let movesWhenTyped = 0;

  for (const tool of tools) tool.onclick = () => send(tool.value);
  for (const [i, step] of steps.entries()) {
    step.onclick = () => send("step", stepTargets(screen())[i]);
  }
  slider.oninput = () => send("step", slider.valueAsNumber);
  entry.oninput = () => (movesWhenTyped = screen().moves.length);
  entry.onchange = () => send("type", entry.value);
  entry.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    entry.blur(); // JupyterLab cancels the change that Enter would report.
    entry.focus();
  };
  part(".sg-graph").onclick = ({ target }) => {
    if (target.dataset.step) send("step", Number(target.dataset.step));
  };
  part(".sg-level").onchange = ({ target }) => send("level", target.selectedIndex + 1);
  part(".sg-side").onchange = ({ target }) => send("side", target.selectedIndex);
  part(".sg-show-rules").onclick = ({ target }) =>
    target.setAttribute("aria-expanded", !part(".sg-rules").toggleAttribute("hidden"));

  return () => {
    const now = screen();
    const isNarrow = root.clientWidth > 0 && root.clientWidth < NARROW_PIXELS;
    root.classList.toggle("sg-narrow", isNarrow);
    root.setAttribute("aria-busy", now.thinking);
    showPicture((isNarrow && now.narrow_picture) || now.picture);
    showMoves(part(".sg-history"), now, send);
    showReview(part(".sg-review"), now);
    showChoice(part(".sg-side"), now.sides, now.side);
    showChoice(part(".sg-level"), [1, 2, 3, 4, 5], now.level - 1);
    part(".sg-level").parentElement.hidden = now.level === null;
    for (const tool of tools) tool.disabled = now[`can_${tool.value}`] === false;
    slider.max = now.moves.length;
    if (!slider.matches(":active")) slider.value = now.moves_shown;
    for (const [i, step] of steps.entries()) {
      step.disabled = now.moves_shown === (i < 2 ? 0 : now.moves.length);
    }
    part(".sg-prompt").textContent = now.prompt;
    part(".sg-advice").textContent = now.advice;
    part(".sg-message").textContent = asSentence(now.message);
    part(".sg-rules").replaceChildren(...now.rules.map((text) => element("p", text)));
    part(".sg-buttons").replaceChildren(
      ...now.buttons.map((label) => element("button", label, () => send("press", label))),
    );
    part(".sg-entry").hidden = !now.entry;
    part(".sg-entry span").textContent = now.entry;
    if (now.moves.length !== movesWhenTyped) entry.value = "";
  };
}

function render({ model, el }) {
  const root = element("div", "");
  root.className = "sg-board";
  root.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take Enter and the arrow keys.
  el.append(root);
  const screen = () => model.get("_screen");
  const show = makeBoard(root, screen, (kind, value) => model.send({ kind, value }));

  // Showing it at once would change its height within the observer's own call.
  let width = 0;
  const resizes = new ResizeObserver(() => {
    if (root.clientWidth !== width) requestAnimationFrame(show);
    width = root.clientWidth;
  });
  resizes.observe(root);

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
    resizes.disconnect();
    model.off("change:_screen", show);
    model.off("msg:custom", answered);
  };
}

export default { render };
