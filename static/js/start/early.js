// The start, in order. This runs inline, before anything else is fetched.
//
// 1. Paint the screen kept from last time (kept-screen.js), or the welcome on a first visit.
// 2. Load two modules side by side. interpreter.js starts Python, from a memory snapshot if there is one.
//    pyscript.js connects the page (../page/) and has PyScript run main.py.
// 3. Until main.py calls `ready`, hold one tap (waking.js).
// 4. Afterwards, cache the site and take the snapshot for next time (../page/offline.js).

import { dropSecondTaps } from "../page/double-tap.js";
import { parse } from "../page/isolate.js";
import { storage } from "../page/storage.js";
import { applyTheme } from "../page/theme.js";
import { workers } from "../page/workers.js";
import { loadEmblems } from "./emblems.js";
import { keptScreen, ownKey } from "./kept-screen.js";
import { OLD_BROWSER, waking } from "./waking.js";

const address = (name) => `${document.documentElement.dataset.build}/${name}`;
const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));

function load(name) {
  add("script", { type: "module", src: address(name), onerror: () => waking.fail(new TypeError(`${name} did not load`)) });
}

function start() {
  if (!globalThis.WebAssembly?.Tag || !globalThis.DecompressionStream) return waking.fail(new Error("No WebAssembly"), OLD_BROWSER);
  load("interpreter.js");
  load("pyscript.js");
  add("link", { rel: "modulepreload", href: address("pyodide.asm.mjs") });
  loadEmblems();
}

window.tableside = { waking };
workers()?.addEventListener("message", ({ data }) => data === "replaced" && location.reload());
applyTheme(storage.read(ownKey("device"))?.match(/"theme":"(\w+)"/)?.[1]);

const app = document.getElementById("app");
const kept = keptScreen();
if (kept) {
  app.replaceChildren(...parse(kept.page).childNodes);
} else if (location.hash.length <= 2 && !storage.names("tableside:campaign:").length) {
  app.replaceChildren(document.getElementById("first-visit").content);
}
dropSecondTaps();
waking.begin(kept?.witnesses ?? {});

// A kept screen gets the processor to itself until it is painted. A hidden tab paints nothing.
if (kept && !document.hidden) {
  app.classList.add("first-frame");
  requestAnimationFrame(() => requestAnimationFrame(() => (app.classList.remove("first-frame"), start())));
} else {
  start();
}
