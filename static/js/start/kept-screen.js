// A copy of the last screen, to paint before Python starts. Its witnesses are hashes of the stored texts that it was
// drawn from (the campaign with its revision, the audience, the roll set-up), so a stale copy is never shown.

import { storage } from "../page/storage.js";

export const SCREEN = "tableside:screen";
export const wide = matchMedia("(min-width: 64em)");

const place = () => [document.documentElement.dataset.build, location.hash.slice(2), wide.matches].join();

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
    return kept.place === place() && unchanged(kept.witnesses) ? kept : null;
  } catch {
    return null;
  }
}

/** Notes what the page rests on now, and returns the function that keeps it. With no keys, that keeps none. */
export function screenKeeper(page, keys) {
  const drawnAt = place();
  const texts = keys.map((key) => [key, storage.read(key)]);
  return () => {
    const witnesses = Object.fromEntries(texts.map(([key, text]) => [key, hash(text)]));
    if (!keys.length || !storage.write(SCREEN, JSON.stringify({ place: drawnAt, witnesses, page }))) {
      storage.remove(SCREEN);
    }
  };
}
