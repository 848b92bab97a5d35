// A link is a list of keys and values, which the address holds after its `#`.

// These stay as they are, so that a person can read the moves.
const READABLE = /%(3B|2C|2F|3A|40)/g;

const encode = (text) =>
  encodeURIComponent(text).replace(READABLE, decodeURIComponent).replaceAll("%20", "+");

export const parseLink = (hash) => [...new URLSearchParams(hash.replace(/^#/, ""))];

export const formatLink = (link) => `#${link.map((pair) => pair.map(encode).join("=")).join("&")}`;

export const valueIn = (link, wanted) => link.find(([key]) => key === wanted)?.[1];

export const without = (link, ...keys) => link.filter(([key]) => !keys.includes(key));
