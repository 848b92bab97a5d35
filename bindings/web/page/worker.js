// Runs the library. The first message is its compiled module, and each later one is a request.

import instantiate from "./sixgames.js";

let library = null;

function load(module) {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) =>
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    instantiate({ instantiateWasm }).then(resolve, reject);
  });
}

function replyTo(request, { stringToNewUTF8, UTF8ToString, _sixgames_reply_to, _free }) {
  const text = stringToNewUTF8(JSON.stringify(request));
  const reply = UTF8ToString(_sixgames_reply_to(text));
  _free(text);
  return JSON.parse(reply);
}

self.onmessage = async ({ data }) => {
  if (!library) {
    library = load(data);
    return;
  }
  try {
    self.postMessage(replyTo(data, await library));
  } catch (error) {
    self.postMessage({ error: String(error), has_crashed: true });
  }
};
