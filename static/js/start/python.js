// Starts Pyodide from this build's folder, in the page or in a worker. All our Python is in its library zip.

import { loadPyodide } from "pyodide";

const FOLDER = new URL(".", import.meta.url).href;
const LIBRARY = `${FOLDER}library.bin`;

/** Pyodide reports no progress, and waits for ever if a download fails. So its fetches pass through here. */
function watched(fetch, onBytes, onError) {
  return async (url, options) => {
    if (!String(url).startsWith(FOLDER)) return fetch(url, options);
    try {
      const response = await fetch(url, options);
      if (!response.ok) throw new TypeError(`${url}: ${response.status}`);
      if (onBytes) count(response.clone().body.getReader(), onBytes).catch(onError);
      return usable(response, String(url));
    } catch (error) {
      onError(error);
      throw error;
    }
  };
}

function usable(response, url) {
  if (url === LIBRARY) return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  // Some hosts mislabel WebAssembly. Only the original response lets the browser reuse its compiled code.
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === "application/wasm" ? response : new Response(response.body, { headers });
}

async function count(reader, onBytes) {
  for (let part; !(part = await reader.read()).done; ) onBytes(part.value.length);
}

export async function startPython(options, onBytes) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = watched(fetch, onBytes, reject);
      WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(reject);
      const lockFileContents = { info: RUNTIME_INFO, packages: {} };
      loadPyodide({ indexURL: FOLDER, stdLibURL: LIBRARY, lockFileContents, ...options }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
