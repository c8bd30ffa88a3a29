// Connects the page, and then loads PyScript, which runs main.py.

import "../page/page.js";
import { hooks } from "@pyscript/core";

// PyScript would evaluate this hook's source, which the Content-Security-Policy forbids. We run no Python workers.
hooks.worker.onBeforeRunAsync.clear();

// PyScript hands an error in main.py to stderr, and carries on.
hooks.main.onReady.add(({ io }) => {
  io.stderr = (error) => (error instanceof Error ? window.tableside.waking.fail(error) : console.warn(error));
});
