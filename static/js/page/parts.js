// Parts of the app that are fetched when first wanted: a zip of Python, and for some a module of JavaScript.

import { lookForUpdate } from "./offline.js";
import { workers } from "./workers.js";

const FOLDER = new URL(".", import.meta.url).href;
const RETRY_MS = 3000;
const WITH_A_MODULE = ["live"];

const parts = new Map();
const kept = new Set();

/** Has it stored for offline use. On a first visit, that waits for the worker. */
export function keepPart(name) {
  if (!kept.has(name)) workers()?.ready.then(({ active }) => active.postMessage({ keep: name }));
  kept.add(name);
}

async function fetchPart(name, attempt, send) {
  // A browser remembers that an import failed, so each attempt has an address of its own.
  const module = WITH_A_MODULE.includes(name) && import(`${FOLDER}${name}.js${attempt ? `?${attempt}` : ""}`);
  const [response, loaded] = await Promise.all([fetch(`${FOLDER}${name}.bin`, { cache: attempt ? "reload" : "default" }), module]);
  const zip = await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  if (loaded) loaded.setUp(send);
  keepPart(name);
  return new Uint8Array(zip);
}

function load(name, attempt, send) {
  const settle = (state) => (parts.set(name, state), send('["redraw"]'));
  fetchPart(name, attempt, send).then(settle, () => {
    if (!attempt) {
      settle("failed");
      lookForUpdate(); // a new release takes the old one's parts off the site
    }
    setTimeout(load, RETRY_MS, name, attempt + 1, send);
  });
}

/** Its zip, or else "coming" or "failed". The page is drawn again when that changes. */
export function part(name, send) {
  if (!parts.has(name)) {
    parts.set(name, "coming");
    load(name, 0, send);
  }
  return parts.get(name);
}
