// `window.tableside`: all that Python asks of the browser. Its other side is app/tableside/browser/host.py.

import { screenKeeper, wide } from "../start/kept-screen.js";
import { listen } from "./events.js";
import { announceRoll, announceTurn } from "./feedback.js";
import { followHistory, go, matchDialog } from "./history.js";
import { showLosses } from "./losses.js";
import { installUpdate, offline, prepareOffline } from "./offline.js";
import { copyText, qrCode, saveFile, shareLink } from "./outlets.js";
import { paint } from "./paint.js";
import { keepPart, part } from "./parts.js";
import { wholePage } from "./regions.js";
import { showSought } from "./sought.js";
import { storage, tabStorage } from "./storage.js";
import { watchTab } from "./tabs.js";
import { applyTheme, prefersLight } from "./theme.js";
import { stayAwake } from "./wake-lock.js";

const KEEP_AFTER_MS = 300;
const utf8 = new TextDecoder();
const standalone = matchMedia("(display-mode: standalone)");
const { waking } = window.tableside;
let python = null;
let persistent = false;
let drawnFor = "";
let keep = null;
let keepTimer = 0;
let page = { frame: "", regions: {} };

// Patching the page can fire an event, such as a removed field's `change`, while Python is still at work.
const queue = [];
function call(work) {
  if (queue.push(work) > 1) return;
  for (; queue.length; queue.shift()) {
    try {
      queue[0]();
    } catch (error) {
      reportError(error);
    }
  }
}
const send = (action, stamp = 0, attachment = undefined) => call(() => python.handle(action, stamp, attachment));

const device = {
  address: location.origin + location.pathname,
  can_send: "share" in navigator,
  can_stay_awake: "wakeLock" in navigator,
  can_vibrate: "vibrate" in navigator,
};

function environment() {
  return JSON.stringify({
    ...device,
    wide: wide.matches,
    can_work_offline: offline.possible,
    offline_ready: offline.ready,
    offline_failed: offline.failed,
    update_ready: offline.update,
    persistent,
    installed: standalone.matches,
    unfolded: document.getElementById("more-choices")?.open ?? false,
  });
}

/** Compares with what was last drawn, since Python also looks at its environment for work that draws nothing. */
function tellOfChanges() {
  if (python && environment() !== drawnFor) send('["redraw"]');
}

function notePersistence(answer) {
  answer?.then((granted) => ((persistent = granted), tellOfChanges())).catch(() => {});
}

function keepNow() {
  keep?.();
  keep = null;
}

const afterPaint = (work) => (document.hidden ? setTimeout(work) : requestAnimationFrame(() => setTimeout(work)));

Object.assign(window.tableside, {
  storage: { ...storage, names: (prefix) => JSON.stringify(storage.names(prefix)) },
  tabStorage,
  environment,
  siteGames: () => document.getElementById("games").textContent,
  now: () => Date.now(),
  localTime: (at) => new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " "),
  paint(bytes) {
    const [frame, changed, dialog, title] = JSON.parse(utf8.decode(bytes.toJs()));
    page = { frame: frame ?? page.frame, regions: { ...page.regions, ...changed } };
    drawnFor = environment();
    paint(page, frame ? null : changed, dialog, title);
    matchDialog();
    showSought();
    showLosses();
  },
  keepScreen(keys) {
    keep = screenKeeper(() => wholePage(page), JSON.parse(keys));
    clearTimeout(keepTimer);
    keepTimer = setTimeout(keepNow, KEEP_AFTER_MS);
  },
  applyPreferences(theme, awake) {
    applyTheme(theme);
    stayAwake(awake);
  },
  announceRoll: (vibration, sound) => void afterPaint(() => announceRoll(vibration, sound)),
  announceTurn, // at once, since a page in the background is not painted
  wakeSoon: () => void afterPaint(() => call(python.wake)),
  copyText: (text) => void copyText(text).then((worked) => send(JSON.stringify(["copied", worked]))),
  saveFile: (name, text) => void saveFile(name, text).then((outcome) => send(JSON.stringify(["file_left", name, outcome]))),
  askToPersist: () => notePersistence(navigator.storage?.persist?.()),
  installUpdate: () => void installUpdate(),
  part: (name) => part(name, send),
  watchTab: (own, other) => watchTab(own, other, send),
  print: () => void setTimeout(print),
  report: (text) => console.error(text),
  go,
  keepPart,
  qrCode,
  shareLink,

  /** Python hands over its three entry points. */
  ready(start, handle, wake) {
    python = { handle, wake };
    const stillValid = waking.stillValid();
    followHistory(send);
    start(location.hash);
    const held = waking.finish();
    listen(send);
    if (held && stillValid) send(held.action, held.stamp);
    document.documentElement.dataset.ready = "";
    afterPaint(() => prepareOffline(tellOfChanges));
  },
});

notePersistence(navigator.storage?.persisted?.());
wide.addEventListener("change", tellOfChanges);
addEventListener("toggle", tellOfChanges, { capture: true });
prefersLight.addEventListener("change", () => python && send('["redraw"]'));
addEventListener("pagehide", keepNow);
document.addEventListener("visibilitychange", keepNow);
