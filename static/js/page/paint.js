// Patches the page to match Python's markup, keeping focus, scrolling and what is being typed.

import { Idiomorph } from "idiomorph";
import { holdFocus } from "./focus.js";
import { parse } from "./isolate.js";
import "./jumps.js";
import { updateRegions, wholePage } from "./regions.js";

const app = document.getElementById("app");
export const dialog = document.getElementById("dialog");
const painted = { dialog: "", route: null };
let messageRoom = 0;

const callbacks = {
  beforeNodeMorphed: (old, fresh) => !old.hasAttribute?.("data-unmanaged") && !(old.isEqualNode(fresh) && !holdsEdits(old)),
  beforeAttributeUpdated: (name, node) => !(name === "open" && node.localName === "details"),
};

// What a user types or picks is in no attribute, so equal markup can still hide a stale value.
let edited = null;
const holdsEdits = (node) => node.contains(edited);
addEventListener("change", (event) => (edited = event.target), { capture: true });

function morph(element, markup) {
  const typing = document.activeElement?.matches("input, textarea") && document.activeElement !== edited;
  const parsed = parse(markup);
  const picks = Array.from(parsed.querySelectorAll("select"), (select) => select.selectedIndex);
  Idiomorph.morph(element, parsed.childNodes, { morphStyle: "innerHTML", ignoreActiveValue: typing, callbacks });
  // Once a user has picked from a list, it no longer follows its options' `selected` attributes.
  element.querySelectorAll("select").forEach((select, at) => (select.selectedIndex = picks[at]));
}

const CHOSEN = ":is(.strip, .columns) > :is([aria-pressed=true], [aria-current])";

function showChosen(parts) {
  for (const chosen of parts.flatMap((part) => [...part.querySelectorAll(CHOSEN)])) {
    const strip = chosen.parentElement;
    const left = chosen.offsetLeft - strip.scrollLeft;
    if (left < 0 || left + chosen.offsetWidth > strip.clientWidth) strip.scrollLeft = chosen.offsetLeft - 48;
  }
}

/** Scrolling belongs to a place: a sheet and its open section share one, and two sheets at one address do not. */
const placeShown = () => app.querySelector("[data-place]")?.dataset.place;

const countComplaints = () => app.querySelectorAll(".problem, .refusal").length;

/** What messages cover can be scrolled clear of them. Taking that room back would move the screen, so it waits for the next. */
function leaveRoomForMessages(newScreen) {
  messageRoom = Math.max(newScreen ? 0 : messageRoom, app.querySelector(".messages > *")?.offsetHeight ?? 0);
  app.style.setProperty("--message-room", `${messageRoom}px`);
}

function paintWhole(page) {
  const complaints = countComplaints();
  const arrived = location.hash !== painted.route;
  const place = placeShown();
  morph(app, wholePage(page));
  if (painted.route !== null && (place ? place !== placeShown() : arrived)) {
    for (const scroller of app.querySelectorAll(".pane, .scroll")) scroller.scrollTop = 0;
  }
  if (arrived) app.querySelector("section:has(> [data-opened])")?.scrollIntoView({ block: "nearest" });
  // Not on leaving a field: the press that left it is still on its way to a button.
  if (!edited && countComplaints() > complaints) app.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  requestAnimationFrame(() => leaveRoomForMessages(arrived));
  painted.route = location.hash;
  return [app];
}

function paintDialog(markup) {
  if (markup && !dialog.open) {
    dialog.replaceChildren(...parse(markup).childNodes);
    dialog.showModal();
  } else if (markup !== painted.dialog) {
    if (!markup) dialog.close();
    morph(dialog, markup);
  }
  painted.dialog = markup;
}

/** `changed` holds the regions that are new since the last page, and is null if its frame is new too. */
export function paint(page, changed, dialogMarkup, title) {
  const focused = document.activeElement;
  const restoreFocus = holdFocus(app, location.hash !== painted.route);
  const fieldInUse = edited || focused.matches("input, textarea, select");
  const isRoutine = changed && !("messages" in changed) && !fieldInUse && location.hash === painted.route;
  const parts = isRoutine ? updateRegions(changed) : paintWhole(page);
  paintDialog(dialogMarkup);
  restoreFocus(dialog.open ? dialog : app);
  if (document.title !== title) document.title = title;
  requestAnimationFrame(() => showChosen(parts));
  edited = null;
}
