// Starts Pyodide from this build's folder, in the page or in a worker. Python's own library and the app are two zips.

import { loadPyodide } from "pyodide";

const FOLDER = new URL(".", import.meta.url).href;
const MEMORY_PAGE = 65_536;

async function count(reader, onBytes) {
  for (let part; !(part = await reader.read()).done; ) onBytes(part.value.length);
}

/** Counts the bytes for the progress bar. A `TypeError` tells the player that a file did not arrive. */
function checked(response, onBytes) {
  if (!response.ok) throw new TypeError(`${response.url}: ${response.status}`);
  if (onBytes) count(response.clone().body.getReader(), onBytes).catch(() => {});
  return response;
}

/** Some hosts mislabel WebAssembly. Only the original response lets the browser reuse its compiled code. */
function labelled(response) {
  const headers = { "Content-Type": "application/wasm" };
  return response.headers.get("Content-Type") === "application/wasm" ? response : new Response(response.body, { headers });
}

async function fetchZip(name, onBytes) {
  const { body } = checked(await fetch(`${FOLDER}${name}.bin`), onBytes);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Pyodide restores a snapshot into the 30 MiB that it starts with, however far Python's memory had grown. */
function makeRoom(memory, snapshot) {
  memory.grow(Math.max(0, Math.floor((snapshot.byteLength - memory.buffer.byteLength) / MEMORY_PAGE)));
}

function addToPath(python, zip) {
  python.FS.writeFile("/app.zip", new Uint8Array(zip));
  const path = python.pyimport("sys.path");
  path.append("/app.zip");
  path.destroy();
}

export async function startPython(options, onBytes) {
  // Left to Pyodide, a failed download of its library would be hidden.
  const stdLibURL = URL.createObjectURL(new Blob([await fetchZip("library", onBytes)]));
  const { instantiateStreaming } = WebAssembly;
  let app, reject;
  const failure = new Promise((_, fail) => (reject = fail));
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const runtime = await instantiateStreaming(labelled(checked(await source, onBytes)), imports);
      // A snapshot holds the app. Otherwise it downloads while Python boots, when the network would be idle.
      if (options._loadSnapshot) makeRoom(runtime.instance.exports.memory, await options._loadSnapshot);
      else app = fetchZip("app", onBytes);
      return runtime;
    } catch (error) {
      reject(error);
      throw error;
    }
  };
  try {
    const lockFileContents = { info: RUNTIME_INFO, packages: {} };
    const loading = loadPyodide({ indexURL: FOLDER, stdLibURL, lockFileContents, ...options });
    const python = await Promise.race([loading, failure]);
    if (app) addToPath(python, await app);
    return python;
  } finally {
    URL.revokeObjectURL(stdLibURL);
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
