// Keeps the address, the library and what is on show in step.

import { download, inHexadecimal, MAX_FILE_BYTES } from "./files.js";
import { gameView } from "./game.js";
import { homeView } from "./home.js";
import { compileLibrary, LibraryWorker, Searcher } from "./library.js";
import { formatLink, parseLink, valueIn, without } from "./link.js";
import { puzzleKindOf, puzzleView, showAdviserSetup, showPuzzleSetup } from "./puzzle.js";
import { showSetup } from "./setup.js";
import { findRecord, keepRecord, store, stored } from "./storage.js";
import { LANGUAGES, wordsIn } from "./words.js";

const part = (selector) => document.querySelector(selector);
const isLanguage = (name) => Object.hasOwn(LANGUAGES, name);

const module = compileLibrary();
const library = new LibraryWorker(module);
const searcher = new Searcher(module, (result) => send("result", result));

let language = [stored("language"), navigator.language.slice(0, 2), "en"].find(isLanguage);
let linkHasLanguage = false;
let catalogue = null;
let screen = null; // Null on the list of games.
let view = null;
let isAnalysing = false;
let visit = 0; // It goes up when something else is shown, so that late replies can be dropped.

const words = (english) => wordsIn(language)(english);
const currentGame = () => catalogue.games.find(({ name }) => name === valueIn(screen.link, "game"));

function notify(what = "", cause = "") {
  part("#notice").textContent = what && `${words(what)}: ${cause}`;
}

function addressOf(link) {
  const moves = link.filter(([key]) => key === "moves");
  const lang = linkHasLanguage ? [["lang", language]] : [];
  return formatLink([...without(link, "moves"), ...lang, ...moves]);
}

// The tab's history keeps what its link does not: secrets, and what was being looked at.
function remember(method = "replaceState") {
  const { link, has_secrets, record, moves, moves_shown } = screen;
  const step = moves_shown < moves?.length ? moves_shown : null;
  const state = { record: has_secrets ? record : null, step, analysing: isAnalysing };
  const isSame = JSON.stringify(state) === JSON.stringify(history.state);
  if (method === "replaceState" && isSame && addressOf(link) === location.hash) return;
  if (has_secrets) keepRecord(link, record);
  try {
    history[method](state, "", addressOf(link));
  } catch {
    setTimeout(() => screen && remember(), 1000); // Safari refuses too many changes at once.
  }
}

function showView() {
  const latest = () => screen;
  if (screen?.is_puzzle) view = puzzleView(latest, words, act);
  else view = screen && gameView(currentGame(), latest, isAnalysing, words, act);
  part("main").replaceChildren(
    view?.element ?? homeView(catalogue, words, (game) => setUpGame(game, []), setUpPuzzle),
  );
  document.title = view ? `${view.title} · sixgames` : "sixgames";
  view?.show();
  searcher.want(screen?.job);
}

async function send(kind, value) {
  const sentIn = visit;
  if (!screen) return;
  const reply = await library.ask(kind, value);
  if (sentIn !== visit) return;
  if (reply.error) return notify("That did not work", reply.error);
  // When moves are dropped in any other way than by Undo, Back brings them back.
  const movesOf = ({ link }) => valueIn(link, "moves") ?? "";
  const dropsMoves = kind !== "undo" && !movesOf(reply).startsWith(movesOf(screen));
  screen = reply;
  remember(dropsMoves ? "pushState" : "replaceState");
  view.show();
  searcher.want(screen.job);
}

function act(kind, value) {
  if (!screen) return;
  notify();
  if (kind === "new_game" && screen.is_puzzle) return setUpPuzzle(puzzleKindOf(screen.link));
  if (kind === "new_game") return setUpGame(currentGame(), screen.link);
  if (kind === "again") return openAsNew(without(screen.link, "moves", "seed"));
  if (kind === "save") return download(valueIn(screen.link, "game") ?? "puzzle", screen.record);
  if (kind === "analysing") isAnalysing = value;
  return send(kind, value);
}

// Returns an error's text, and then leaves the page as it was.
async function open(link, { record, step, analysing }, method) {
  const sentIn = visit;
  const requests = [library.ask("open", { link, record, language })];
  if (analysing) requests.push(library.ask("analysing", true));
  if (Number.isInteger(step)) requests.push(library.ask("step", step));
  const replies = await Promise.all(requests);
  const error = replies.find((reply) => reply.error)?.error;
  if (error || sentIn !== visit) return error;
  visit += 1;
  [screen, isAnalysing] = [replies.at(-1), analysing === true];
  part("dialog").close();
  notify();
  remember(method);
  showView();
  scrollTo(0, 0);
}

async function openAsNew(link, record) {
  const error = await open(link, { record }, "pushState");
  if (!error) part('.sg-picture [tabindex="0"]')?.focus({ preventScroll: true });
  return error;
}

function setUpGame(game, link) {
  showSetup(part("dialog"), game, link, words, openAsNew);
}

function setUpPuzzle(kind) {
  async function start(form, pasted, mode) {
    const made = pasted.trim()
      ? { link: [["puzzle", pasted]] }
      : await library.ask("make_puzzle", form);
    return made.error ?? openAsNew([...made.link, ["mode", mode]]);
  }
  if (kind === "adviser") showAdviserSetup(part("dialog"), catalogue.games, words, start);
  else showPuzzleSetup(part("dialog"), words, start);
}

async function openFile(file) {
  const reply =
    file.size > MAX_FILE_BYTES
      ? { error: words("it is too large to be a record") }
      : await library.ask("read_file", await inHexadecimal(file));
  const error = reply.error ?? (await openAsNew(reply.link, reply.record));
  if (error) notify("This file cannot be opened", `${file.name}: ${error}`);
}

async function useLanguage(chosen) {
  const reply = await library.ask("catalogue", { language: chosen });
  if (reply.error) throw new Error(reply.error);
  [language, catalogue] = [chosen, reply];
  const other = Object.keys(LANGUAGES).find((name) => name !== language);
  document.documentElement.lang = language;
  Object.assign(part("#language"), { textContent: LANGUAGES[other], lang: other, hidden: false });
  Object.assign(part("#open-record"), { textContent: words("Open a file"), hidden: false });
}

async function switchLanguage() {
  await useLanguage(part("#language").lang);
  store("language", language);
  notify();
  await send("language", language);
  if (!screen && linkHasLanguage) history.replaceState(null, "", addressOf([]));
  showView();
}

async function followAddress() {
  const thisVisit = ++visit;
  const [link, state] = [parseLink(location.hash), history.state];
  screen = null;
  searcher.want(null);
  const named = valueIn(link, "lang");
  linkHasLanguage = isLanguage(named);
  const wanted = linkHasLanguage ? named : language;
  if (wanted !== language || !catalogue) await useLanguage(wanted);
  let error = named === undefined || linkHasLanguage ? "" : "lang must be en or ru";
  if (thisVisit === visit && !error && without(link, "lang").length > 0) {
    error = await open(link, { ...state, record: state?.record ?? findRecord(link) });
  }
  if (thisVisit !== visit) return;
  part("dialog").close();
  showView();
  notify(error && "This link cannot be opened", error);
}

addEventListener("popstate", followAddress);
addEventListener("resize", () => screen && view.show());
addEventListener("keydown", (event) => screen && view.onKey(event));
part("#language").onclick = switchLanguage;
part("#open-record").onclick = () => part("#record-file").click();
part("#record-file").onchange = async ({ target }) => {
  if (target.files.length > 0) await openFile(target.files[0]);
  target.value = "";
};
followAddress().catch((error) => {
  part("main").replaceChildren();
  notify("The page cannot run", error.message);
});
