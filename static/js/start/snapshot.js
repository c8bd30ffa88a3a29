// Python's memory, saved after all imports, so that the next start skips them. It rests on a private API of Pyodide,
// so it is only ever a shortcut. It lies in its build's cache, and is deleted with it.

import { cacheName } from "../cache-name.js";

const ADDRESS = new URL("snapshot", import.meta.url);
const openCache = () => caches.open(cacheName(new URL("..", ADDRESS), document.documentElement.dataset.build));

async function digest(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

async function verified(response) {
  const bytes = await response.arrayBuffer();
  if ((await digest(bytes)) !== response.headers.get("Digest")) throw new Error("The snapshot is damaged.");
  return bytes;
}

/** Null if there is none. Its `bytes` are a promise, so that they can be read while the runtime compiles. */
export async function readSnapshot() {
  try {
    const response = await (await openCache()).match(ADDRESS);
    if (!response) return null;
    const bytes = verified(response);
    bytes.catch(() => {}); // whoever awaits them hears of it
    return { bytes };
  } catch {
    return null; // plain http, or storage is blocked
  }
}

export async function dropSnapshot() {
  await (await openCache()).delete(ADDRESS);
}

/** Made in a worker, so that taps go on. Stored from the page, since WebKit loses what a worker stores. */
export async function makeSnapshot() {
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  try {
    const bytes = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    });
    await (await openCache()).put(ADDRESS, new Response(bytes, { headers: { Digest: await digest(bytes) } }));
  } finally {
    worker.terminate();
  }
}
