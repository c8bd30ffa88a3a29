// PyScript's `interpreter`. It starts Python as soon as it is loaded, without waiting for PyScript to ask.

import { startPython } from "./python.js";
import { dropSnapshot, readSnapshot } from "./snapshot.js";

export { version } from "pyodide";

const { waking } = window.tableside;
const DOWNLOAD_SHARE = 0.85;

async function fromSnapshot() {
  const snapshot = await readSnapshot();
  if (!snapshot) return null;
  waking.progress(0.3);
  try {
    return await startPython({ _loadSnapshot: snapshot.bytes });
  } catch (error) {
    console.warn("Starting without the snapshot.", error);
    await dropSnapshot();
    return null;
  }
}

function fromScratch() {
  let received = 0;
  return startPython({}, (bytes) => waking.progress((DOWNLOAD_SHARE * (received += bytes)) / RUNTIME_BYTES));
}

/** An invitation needs the live part next. The network is idle while Python imports the app. */
function fetchAhead() {
  if (!location.hash.startsWith("#/join/")) return;
  const address = (name) => new URL(name, import.meta.url).href;
  const hint = (properties) => document.head.append(Object.assign(document.createElement("link"), properties));
  hint({ rel: "modulepreload", href: address("live.js") });
  hint({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href: address("live.bin") });
}

async function start() {
  const restored = await fromSnapshot();
  document.documentElement.dataset.start = restored ? "snapshot" : "plain";
  const python = restored ?? (await fromScratch());
  waking.progress(0.95);
  if (!restored) fetchAhead();
  return python;
}

const starting = start();
export const loadPyodide = () => starting;
