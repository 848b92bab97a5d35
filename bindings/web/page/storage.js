// What the browser keeps: the language, and the records of games with secrets, which no link holds.

import { formatLink, valueIn, without } from "./link.js";

const PREFIX = "sixgames.1.";
const MAX_RECORDS = 200;

// Storage may be full or forbidden. A tab then still keeps its own game, in its history.
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function store(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}

const keyOf = (link) => `${formatLink(without(link, "lang", "level"))};`;

// Those of all games, the latest first.
function keptRecords() {
  const kept = stored("records");
  const isWhole = (entry) => typeof entry?.key === "string" && typeof entry.record === "string";
  return Array.isArray(kept) ? kept.filter(isWhole) : [];
}

// A link from earlier in a game finds that game too. One with no moves could be of any game.
export function findRecord(link) {
  if (!valueIn(link, "moves")) return undefined;
  return keptRecords().find(({ key }) => key.startsWith(keyOf(link)))?.record;
}

export function keepRecord(link, record) {
  if (!valueIn(link, "moves")) return;
  const key = keyOf(link);
  const start = (text) => text.slice(0, text.indexOf("\nmoves:"));
  const isEarlier = (entry) => key.startsWith(entry.key) && start(entry.record) === start(record);
  const others = keptRecords().filter((entry) => !isEarlier(entry));
  store("records", [{ key, record }, ...others].slice(0, MAX_RECORDS));
}
