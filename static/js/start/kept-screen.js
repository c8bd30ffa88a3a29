// A copy of the last screen, to paint before Python starts. Its witnesses are hashes of the stored texts that it was
// drawn from (the campaign with its revision, the audience, the roll set-up), so a stale copy is never shown.

import { storage, tabStorage } from "../page/storage.js";

export const SCREEN = "tableside:screen";
export const wide = matchMedia("(min-width: 64em)");

// A game's own app has its own preferences and place, since it may share its origin with other apps.
const { app } = document.documentElement.dataset;
export const ownKey = (name) => `tableside:${name}${app ? `:${app}` : ""}`;

const TAB = ownKey("tab");
const place = () => [document.documentElement.dataset.release, location.hash.slice(2), wide.matches].join();

function hash(text = "") {
  let sum = text.length;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return sum;
}

export function unchanged(witnesses) {
  return Object.entries(witnesses).every(([key, sum]) => hash(storage.read(key)) === sum);
}

export function keptScreen() {
  try {
    const kept = JSON.parse(storage.read(SCREEN));
    // A new tab opens what the last one had open. One that was reloaded keeps its own, and any dice half entered.
    const sameTab = (tabStorage.read(TAB) ?? kept.tab) === kept.tab && !tabStorage.read(ownKey("keypad"));
    return sameTab && kept.place === place() && unchanged(kept.witnesses) ? kept : null;
  } catch {
    return null;
  }
}

/** Notes what the page rests on now, and returns the function that keeps it. With no keys, that keeps none. */
export function screenKeeper(markup, keys) {
  const drawnAt = place();
  const tab = tabStorage.read(TAB);
  const texts = keys.map((key) => [key, storage.read(key)]);
  return () => {
    const witnesses = Object.fromEntries(texts.map(([key, text]) => [key, hash(text)]));
    if (!keys.length || !storage.write(SCREEN, JSON.stringify({ place: drawnAt, tab, witnesses, page: markup() }))) {
      storage.remove(SCREEN);
    }
  };
}
