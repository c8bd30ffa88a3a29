// The heavy work on a snapshot, off the page's thread: making one, or reading one that is stored.

import { startPython } from "./python.js";

async function make() {
  const python = await startPython({ _makeSnapshot: true });
  const module = python.pyimport("tableside.browser.warm_up");
  module.warm_up();
  module.destroy();
  return python.makeMemorySnapshot().buffer;
}

async function answer(stored) {
  const bytes = await (stored ? stored.arrayBuffer() : make());
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  postMessage({ bytes, digest }, [bytes]);
}

onmessage = ({ data }) => answer(data).catch(reportError);
