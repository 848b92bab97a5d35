// Shows the screen that a sitting gives, and reports clicks and drags. It knows nothing of any game.

const layout = (words) => `
  <div class="sg-picture"></div>
  <div class="sg-panel">
    <div class="sg-row sg-tools sg-move-tools">
      <button value="undo">${words("Undo")}</button>
      <button value="hint">${words("Hint")}</button>
      <button value="resign">${words("Resign")}</button>
    </div>
    <div class="sg-row sg-tools sg-game-tools">
      <button value="new_game">${words("New game")}</button>
      <button value="save">${words("Save")}</button>
      <button class="sg-show-rules" aria-expanded="false">${words("Rules")}</button>
    </div>
    <div class="sg-rules" hidden></div>
    <div class="sg-row sg-settings">
      <label>${words("You play")} <select class="sg-side"></select></label>
      <label>${words("Level")} <select class="sg-level"></select></label>
    </div>
    <div class="sg-row sg-steps">
      <button aria-label="${words("First position")}">«</button>
      <button aria-label="${words("Step back")}">‹</button>
      <input type="range" min="0" aria-label="${words("Moves shown")}">
      <button aria-label="${words("Step forward")}">›</button>
      <button aria-label="${words("Latest position")}">»</button>
    </div>
    <div class="sg-history" data-if-empty="${words("No moves yet")}"></div>
    <div class="sg-review"><div class="sg-graph"></div><div class="sg-summary"></div></div>
    <div class="sg-turn">
      <div class="sg-prompt" role="status"></div>
      <label class="sg-entry"><span></span> <input type="text"></label>
      <div class="sg-advice"></div>
      <div class="sg-row sg-buttons"></div>
      <div class="sg-message" role="alert"></div>
    </div>
  </div>
  <div class="sg-announcement" aria-live="polite"></div>`;

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NARROW_PIXELS = 560;
const DRAG_PIXELS = 6; // A pointer that moves less than this makes a click.
const REFRESH_MILLISECONDS = 300;
const COVER_MILLISECONDS = 700; // So that a double click cannot uncover the other person's board.

// A puzzle's screen has no moves, sides or review.
const NO_GAME = { moves: [], moves_shown: 0, sides: [], review_graph: "", review_summary: [] };

const shownData = new WeakMap();

// An error starts in lower case. One that starts with a move, such as a1, must stay so.
export const asSentence = (text) =>
  text.replace(/^\p{Ll}(?=\p{Ll}+ )/u, (letter) => letter.toUpperCase());
const preventDefault = (event) => event.preventDefault();

export function element(tag, text, onclick = null) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

// Replaces an element's children only if their `data` has changed, since a button that is replaced
// loses the focus, and any click that has begun on it.
export function showChildren(parent, data, makeChildren) {
  const text = JSON.stringify(data);
  if (shownData.get(parent) === text) return;
  shownData.set(parent, text);
  parent.replaceChildren(...makeChildren());
}

// The nearest cell in an arrow's direction, preferring those that are straight ahead.
function neighbour(cell, [across, down]) {
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const [fromX, fromY] = centre(cell.getBBox());
  let [nearest, least] = [cell, Infinity];
  for (const other of cell.parentNode.children) {
    const [x, y] = centre(other.getBBox());
    const ahead = (x - fromX) * across + (y - fromY) * down;
    const distance = ahead + 3 * Math.abs((x - fromX) * down + (y - fromY) * across);
    if (ahead > 1 && distance < least) [nearest, least] = [other, distance];
  }
  return nearest;
}

// Reports the clicks and drags on a picture. Returns a function that replaces the picture.
function watchPicture(picture, send) {
  let drag = null;
  let shownSvg = "";
  let hasJustDragged = false;
  let cursor = ""; // The board is one stop for the Tab key, at this cell.
  const find = (key, name) => picture.querySelector(`[data-${key}="${CSS.escape(name)}"]`);

  // A copy of the piece follows the pointer, since a new picture may come in the middle of a drag.
  function showDraggedPiece() {
    find("piece", drag.piece)?.setAttribute("opacity", 0.3);
    picture.firstChild.append(drag.copy);
  }

  const cellUnder = ({ clientX, clientY }) =>
    picture.getRootNode().elementFromPoint(clientX, clientY)?.dataset?.cell ?? "";

  // A drag with no piece outlines the cells between its ends.
  function showDraggedRange(event) {
    const ends = [drag.from, cellUnder(event)].map((name) => find("cell", name)?.getBBox());
    if (!ends[1]) return;
    const [x, y] = ["x", "y"].map((axis) => Math.min(ends[0][axis], ends[1][axis]));
    const width = Math.abs(ends[0].x - ends[1].x) + ends[0].width;
    const height = Math.abs(ends[0].y - ends[1].y) + ends[0].height;
    for (const [name, value] of Object.entries({ x, y, width, height })) {
      drag.copy.setAttribute(name, value);
    }
  }

  function startDrag(event) {
    if (drag.piece) {
      drag.copy = find("piece", drag.piece).cloneNode(true);
      drag.copy.removeAttribute("data-piece");
    } else {
      drag.copy = document.createElementNS(picture.firstChild.namespaceURI, "rect");
      drag.copy.classList.add("sg-range");
    }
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
    drag = piece !== undefined && button === 0 ? { from, piece, x: clientX, y: clientY } : null;
    hasJustDragged = false;
  };
  // Browsers ignore `touch-action` within an SVG, so this is what keeps a drag from scrolling.
  picture.addEventListener(
    "touchstart",
    ({ target }) => {
      if (target.dataset.drags === undefined) return;
      target.addEventListener("touchmove", preventDefault, { passive: false });
    },
    { passive: false },
  );
  picture.onpointermove = (event) => {
    if (!drag || !event.isPrimary) return;
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.copy) {
      if (Math.hypot(across, down) < DRAG_PIXELS) return;
      if (!event.buttons || (drag.piece && !find("piece", drag.piece))) return endDrag("");
      startDrag(event);
    }
    if (!drag.piece) return showDraggedRange(event);
    const scale = picture.firstChild.getScreenCTM().a;
    drag.copy.setAttribute("transform", `translate(${across / scale} ${down / scale})`);
  };
  picture.onpointerup = (event) => endDrag(cellUnder(event));
  picture.oncontextmenu = (event) => {
    if (event.target.dataset.drags !== "") return;
    event.preventDefault();
    event.stopPropagation(); // JupyterLab has a menu of its own.
    send("right_click", event.target.dataset.cell);
  };
  picture.onpointercancel = () => endDrag("");
  picture.onclick = ({ target }) => {
    if (!hasJustDragged) send("click", target.dataset.spot ?? "");
    hasJustDragged = false;
  };
  picture.onkeydown = (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) {
      cursor = neighbour(target, ARROWS[key]).dataset.cell;
      showCursor()?.focus();
    } else if (key === "Enter" || key === " " || key === "Escape") {
      cursor = target.dataset.cell;
      send("click", key === "Escape" ? "" : (target.dataset.spot ?? ""));
    } else {
      return;
    }
    event.preventDefault();
  };

  function showCursor() {
    const first = (selector) => picture.querySelector(selector);
    const cell = find("cell", cursor) ?? first("[data-spot]") ?? first("[data-cell]");
    const previous = first('[tabindex="0"]');
    previous?.setAttribute("tabindex", -1);
    cell?.setAttribute("tabindex", 0);
    return cell;
  }

  return (svg) => {
    if (svg === shownSvg) return;
    const focused = picture.querySelector(":focus-visible")?.dataset.cell;
    cursor = focused ?? cursor;
    picture.innerHTML = shownSvg = svg;
    const title = picture.querySelector("title");
    title.remove(); // It would pop up under the mouse.
    picture.firstChild.setAttribute("role", "group");
    picture.firstChild.setAttribute("aria-label", title.textContent);
    for (const other of picture.querySelectorAll("[data-cell]")) other.tabIndex = -1;
    const cell = showCursor();
    if (focused) cell?.focus({ preventScroll: true });
    if (drag?.copy) showDraggedPiece();
  };
}

function showChoice(select, labels, index) {
  showChildren(select, labels, () => labels.map((label) => element("option", label)));
  select.selectedIndex = index;
}

function showMoves(list, { moves, moves_shown }, send) {
  const makeRow = ({ name, move, outcome }, i) => {
    const row = element("div", "", () => send("step", i + 1));
    row.append(...[`${i + 1}.`, name, move, outcome].map((text) => element("span", text)));
    return row;
  };
  showChildren(list, moves, () => moves.map(makeRow));
  const [previous, current] = [list.querySelector(".sg-current"), list.children[moves_shown - 1]];
  if (current === previous) return;
  previous?.classList.remove("sg-current");
  current?.classList.add("sg-current");
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

// When a button that was pressed by keyboard goes away, the focus moves to what is to be done next.
function showButtons(row, { buttons, is_covered }, picture, send) {
  const hadFocus = row.querySelector(":focus-visible");
  const makeButton = (label) => {
    const button = element("button", label, () => button.ariaDisabled || send("press", label));
    if (is_covered) {
      button.ariaDisabled = "true";
      setTimeout(() => (button.ariaDisabled = null), COVER_MILLISECONDS);
    }
    button.onkeydown = (event) =>
      event.repeat && event.key === "Enter" ? event.preventDefault() : null;
    return button;
  };
  showChildren(row, buttons, () => buttons.map(makeButton));
  if (!hadFocus || hadFocus.isConnected) return;
  (row.firstChild ?? picture.querySelector('[tabindex="0"]'))?.focus();
}

// Changing a live region's text makes a screen reader say it, even if the text is the same.
function showText(region, text) {
  if (region.textContent !== text) region.textContent = text;
}

function showReview(review, { review_graph, review_summary, moves_shown }) {
  review.hidden = !review_graph;
  review.firstChild.innerHTML = review_graph;
  review.querySelector(`[data-step="${moves_shown}"]`)?.classList.add("sg-current");
  review.lastChild.replaceChildren(...review_summary.map((text) => element("div", text)));
}

// Builds the board in `root`. `screen()` gives the latest screen. Returns a function that shows it.
// `words` translates the labels.
export function makeBoard(root, screen, send, words = (english) => english) {
  root.innerHTML = layout(words);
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
    const now = { ...NO_GAME, ...screen() };
    const isNarrow = root.clientWidth > 0 && root.clientWidth < NARROW_PIXELS;
    root.classList.toggle("sg-narrow", isNarrow);
    root.classList.toggle("sg-thinking", now.thinking === true);
    root.classList.toggle("sg-puzzle", now.is_puzzle === true);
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
      const isAtEnd = now.moves_shown === (i < 2 ? 0 : now.moves.length);
      if (isAtEnd && step.matches(":focus-visible")) slider.focus();
      step.disabled = isAtEnd;
    }
    const { name = "", move = "", outcome = "" } = now.moves[now.moves_shown - 1] ?? {};
    showText(part(".sg-announcement"), `${move && `${name} ${move} ${outcome}. `}${now.status}`);
    showText(part(".sg-prompt"), now.prompt);
    part(".sg-advice").textContent = now.advice ?? "";
    showText(part(".sg-message"), asSentence(now.message));
    showChildren(part(".sg-rules"), now.rules, () => now.rules.map((text) => element("p", text)));
    showButtons(part(".sg-buttons"), now, part(".sg-picture"), send);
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
