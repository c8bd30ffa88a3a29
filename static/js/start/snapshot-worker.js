import { startPython } from "./python.js";

async function snapshot() {
  const python = await startPython({ _makeSnapshot: true });
  const module = python.pyimport("tableside.browser.warm_up");
  module.warm_up();
  module.destroy();
  const bytes = python.makeMemorySnapshot();
  postMessage(bytes, [bytes.buffer]);
}

snapshot().catch(reportError);
