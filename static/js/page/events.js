// One listener for each kind of event. A control carries its action in a data attribute, as `[handler, ...arguments]`.

import { SCREEN } from "../start/kept-screen.js";
import { typeFace } from "./keypad.js";
import { dialog } from "./paint.js";

const withValue = (action, value) => JSON.stringify(JSON.parse(action).toSpliced(1, 0, value));

/** Safari leaves the focus in a field when a button is tapped, so its value would arrive late. */
function finishTyping() {
  if (document.activeElement?.matches("input, textarea")) document.activeElement.blur();
}

function keepFieldInSight() {
  if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
}

/** Safari ends an input method's word before the Enter that confirms it, which only its key code then gives away. */
const isComposing = (event) => event.isComposing || event.keyCode === 229;

export function listen(send) {
  addEventListener("click", ({ target, timeStamp, clientY }) => {
    if (target === dialog && clientY < dialog.getBoundingClientRect().top) return send('["close"]');
    const control = target.closest("[data-tap]");
    if (!control) return;
    finishTyping();
    if (control.getAttribute("aria-disabled") === "true") return;
    const { tap, with: field } = control.dataset;
    send(field ? withValue(tap, document.getElementById(field).value) : tap, timeStamp);
  });

  addEventListener("input", ({ target }) => {
    if (target.dataset.input) send(withValue(target.dataset.input, target.value));
  });

  addEventListener("change", async ({ target }) => {
    const { change, pick, file: action, limit } = target.dataset;
    if (change) send(withValue(change, target.value));
    else if (pick !== undefined && target.value) send(target.value);
    else if (action && target.files.length) {
      const [file] = target.files;
      const bytes = new Uint8Array(file.size > limit ? 0 : await file.arrayBuffer());
      target.value = "";
      send(withValue(action, file.size), 0, bytes);
    }
  });

  addEventListener("keydown", (event) => {
    const form = event.key === "Enter" && !isComposing(event) && event.target.matches("input") && event.target.closest("[data-enter]");
    if (!form) return;
    event.preventDefault();
    finishTyping();
    const { enter, with: field } = form.dataset;
    send(field ? withValue(enter, document.getElementById(field).value) : enter);
  });

  // A browser leaves a control where it is if any of it shows, as at the end of a strip.
  addEventListener("keyup", ({ key, target }) => key === "Tab" && target.scrollIntoView({ block: "nearest", inline: "nearest" }));

  dialog.addEventListener("keydown", typeFace);
  dialog.addEventListener("cancel", () => send('["close"]'));
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith("tableside:") && key !== SCREEN)) send('["storage_changed"]');
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send('["storage_changed"]'));
  visualViewport.addEventListener("resize", keepFieldInSight);
}
