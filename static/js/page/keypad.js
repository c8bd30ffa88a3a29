// The keypad for real dice, worked from a keyboard.

import { dialog } from "./paint.js";

let begun = null;

const face = (key) => key.querySelector("span").textContent;

function keysFrom(digits) {
  const keys = [...dialog.querySelectorAll(".keys button")];
  const isD10 = keys.length > 0 && face(keys.at(-1)) === "10";
  return isD10 && digits === "0" ? keys.slice(-1) : keys.filter((key) => face(key).startsWith(digits));
}

function press(key) {
  dialog.focus(); // or a space between two faces would press whichever key has the focus
  key.click();
}

/** Digits press a face as soon as they can mean no other. A 1 that might become 14 only takes the focus, for Enter. */
export function typeFace({ key: digit, repeat, ctrlKey, metaKey, altKey }) {
  const waiting = begun === document.activeElement && begun;
  begun = null;
  if (!/^\d$/.test(digit) || repeat || ctrlKey || metaKey || altKey) return;
  const [longer] = waiting ? keysFrom(face(waiting) + digit) : [];
  if (longer) return press(longer);
  if (waiting) press(waiting);
  const [first, another] = dialog.open ? keysFrom(digit) : [];
  if (another) (begun = first).focus();
  else if (first) press(first);
}
