// Runs a Python file in Pyodide, with folders of this machine mounted.
// Usage: node tools/pyodide.mjs <JSON: {script, mounts, library?, arguments?}>

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, which is all of a minified file.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const job = JSON.parse(process.argv[2]);
const environment = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const python = await loadPyodide({ stdLibURL: job.library, env: environment });
for (const [inside, outside] of Object.entries(job.mounts)) python.mountNodeFS(inside, outside);
python.runPython(readFileSync(job.script, "utf8"), { filename: job.script });
process.exit(python.globals.get("main")(...(job.arguments ?? [])) ?? 0);
