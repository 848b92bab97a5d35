// Keeps the address, the library and what is on show in step.

import { gameView } from "./game.js";
import { homeView } from "./home.js";
import { html } from "./html.js";
import { compileLibrary, LibraryWorker, Searcher } from "./library.js";
import { formatLink, parseLink, valueIn, without } from "./link.js";
import { showSetup } from "./setup.js";
import { findRecord, keepRecord, store, stored } from "./storage.js";
import { LANGUAGES, wordsIn } from "./words.js";

const MAX_FILE_BYTES = 2 ** 20;

const part = (selector) => document.querySelector(selector);
const isLanguage = (name) => Object.hasOwn(LANGUAGES, name);
const hexadecimal = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, 0)).join("");

let library;
let searcher;
let language = [stored("language"), navigator.language.slice(0, 2), "en"].find(isLanguage);
let linkHasLanguage = false;
let games = [];
let screen = null; // Null on the list of games.
let view = null;
let isAnalysing = false;

const words = (english) => wordsIn(language)(english);
const currentGame = () => games.find(({ name }) => name === valueIn(screen.link, "game"));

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
  const step = moves_shown < moves.length ? moves_shown : null;
  const state = { record: has_secrets ? record : null, step, isAnalysing };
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
  const onChoose = (game) => setUp(game, []);
  view = screen && gameView(currentGame(), () => screen, isAnalysing, words, act);
  part("main").replaceChildren(view?.element ?? homeView(games, words, onChoose));
  document.title = screen ? `${currentGame().title} · sixgames` : "sixgames";
  view?.show();
  searcher.want(screen?.job);
}

async function send(kind, value) {
  const sentFrom = view;
  const reply = await library.ask(kind, value);
  if (reply.error) return notify("The page cannot run", reply.error);
  if (!view || view !== sentFrom) return;
  screen = reply;
  remember();
  view.show();
  searcher.want(screen.job);
}

function saveRecord() {
  const href = URL.createObjectURL(new Blob([screen.record], { type: "text/plain" }));
  const day = new Date().toISOString().slice(0, 10);
  html("a", { href, download: `${currentGame().name}-${day}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copyLink() {
  let message = "The link is copied.";
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    message = "The link is in the address bar.";
  }
  screen = { ...screen, message: words(message) };
  view.show();
}

function act(kind, value) {
  notify();
  if (kind === "new_game") return setUp(currentGame(), screen.link);
  if (kind === "save") return saveRecord();
  if (kind === "copy_link") return copyLink();
  if (kind === "analysing") isAnalysing = value;
  return send(kind, value);
}

// Returns an error's text, and then leaves the page as it was.
async function open(link, { record, step, isAnalysing: wasAnalysing }, method) {
  let reply = await library.ask("open", { link, record, language });
  if (reply.error) return reply.error;
  isAnalysing = wasAnalysing === true;
  if (isAnalysing) reply = await library.ask("analysing", true);
  if (Number.isInteger(step)) reply = await library.ask("step", step);
  screen = reply;
  part("dialog").close();
  notify();
  remember(method);
  showView();
  scrollTo(0, 0);
  if (method === "pushState") part('.sg-picture [tabindex="0"]')?.focus({ preventScroll: true });
}

function setUp(game, link) {
  showSetup(part("dialog"), game, link, words, (chosen) => open(chosen, {}, "pushState"));
}

async function openFile(file) {
  const reply =
    file.size > MAX_FILE_BYTES
      ? { error: words("it is too large to be a record") }
      : await library.ask("read_record", hexadecimal(new Uint8Array(await file.arrayBuffer())));
  const error = reply.error ?? (await open(reply.link, { record: reply.record }, "pushState"));
  if (error) notify("This file cannot be opened", `${file.name}: ${error}`);
}

async function useLanguage(chosen) {
  const reply = await library.ask("catalogue", { language: chosen });
  if (reply.error) throw new Error(reply.error);
  [language, games] = [chosen, reply.games];
  const other = Object.keys(LANGUAGES).find((name) => name !== language);
  document.documentElement.lang = language;
  Object.assign(part("#language"), { textContent: LANGUAGES[other], lang: other, hidden: false });
  Object.assign(part("#open-record"), { textContent: words("Open a record"), hidden: false });
}

async function switchLanguage() {
  await useLanguage(part("#language").lang);
  store("language", language);
  notify();
  if (screen) {
    screen = await library.ask("language", language);
    remember();
  } else if (linkHasLanguage) {
    history.replaceState(null, "", addressOf([]));
  }
  showView();
}

async function followAddress() {
  const [link, state] = [parseLink(location.hash), history.state];
  const named = valueIn(link, "lang");
  linkHasLanguage = isLanguage(named);
  const wanted = linkHasLanguage ? named : language;
  if (wanted !== language || games.length === 0) await useLanguage(wanted);
  let error = named === undefined || linkHasLanguage ? "" : "lang must be en or ru";
  if (!error && without(link, "lang").length > 0) {
    error = await open(link, { ...state, record: state?.record ?? findRecord(link) });
    if (!error) return;
  }
  screen = null;
  part("dialog").close();
  showView();
  notify(error && "This link cannot be opened", error);
}

async function start() {
  const module = compileLibrary();
  library = new LibraryWorker(module);
  searcher = new Searcher(module, (result) => send("result", result));
  await followAddress();
  addEventListener("popstate", followAddress);
  addEventListener("resize", () => view?.show());
  addEventListener("keydown", (event) => view?.onKey(event));
  part("#language").onclick = switchLanguage;
  part("#open-record").onclick = () => part("#record-file").click();
  part("#record-file").onchange = async ({ target }) => {
    if (target.files.length > 0) await openFile(target.files[0]);
    target.value = "";
  };
}

start().catch((error) => {
  part("main").replaceChildren();
  notify("The page cannot run", error.message);
});
