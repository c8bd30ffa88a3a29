// Offline use and updates, as the page sees them. The other half is ../sw.js.

import { makeSnapshot } from "../start/snapshot.js";
import { workers } from "./workers.js";

const root = document.documentElement;

export const offline = {
  possible: Boolean(workers()),
  ready: Boolean(workers()?.controller),
  failed: false,
  update: false,
};

function cachedRelease(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("which release", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function watchForUpdates(registration, changed) {
  const look = () => {
    if (registration.waiting && registration.active) offline.update = true;
    offline.failed = !(registration.installing || registration.waiting || registration.active);
    changed();
  };
  // A worker that could not be installed is cleared from its registration just after it says so.
  const watch = () => registration.installing?.addEventListener("statechange", () => setTimeout(look));
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  // An installed app may stay open for days.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

export async function prepareOffline(changed) {
  if (!offline.possible) return;
  try {
    watchForUpdates(await workers().register("sw.js"), changed);
  } catch {
    offline.possible = offline.ready;
    if (!offline.possible) return changed();
  }
  const release = await cachedRelease((await workers().ready).active);
  if (!release) {
    Object.assign(offline, { ready: false, failed: true });
    return changed();
  }
  if (release === root.dataset.release && root.dataset.start !== "snapshot") {
    await makeSnapshot().catch((error) => console.warn("The next start will have no snapshot.", error));
  }
  offline.ready = true;
  changed();
  root.dataset.offline = "";
}

/** Ends once a new release, if there is one, has been fetched. With no signal there is simply no news. */
export async function lookForUpdate() {
  const registration = await workers()?.getRegistration().catch(() => {});
  if (!registration?.waiting) await registration?.update().catch(() => {});
  const coming = registration?.installing;
  if (coming) await new Promise((done) => coming.addEventListener("statechange", done, { once: true }));
  return registration?.waiting;
}

export async function installUpdate() {
  const waiting = await lookForUpdate();
  if (!waiting) return location.reload(); // another tab has installed it, or nothing is kept offline here
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over");
}
