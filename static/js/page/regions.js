// A page is a frame with named regions in it. Most taps leave the frame alone, and change a few of the regions.

import { parse } from "./isolate.js";

const EMPTY_REGION = /<page-region id="region-([^"]+)">/g;

const REMEMBERED = 48;
const LONGEST_REMEMBERED = 8000; // the log, beside the play screen, is longer and never the same twice
const parsedBefore = new Map(); // by markup, the least recently used first

export const wholePage = ({ frame, regions }) => frame.replace(EMPTY_REGION, (start, name) => start + regions[name]);

/** Gives the regions' elements. A page on which a field is in use needs the greater care of `morph`, in paint.js. */
export function updateRegions(changed) {
  return Object.entries(changed).map(([name, markup]) => {
    const region = document.getElementById(`region-${name}`);
    updateChildren(region, parsed(markup));
    return region;
  });
}

/** Play goes round the same few characters and choices, and parsing is the dearest part of a patch. */
function parsed(markup) {
  if (markup.length > LONGEST_REMEMBERED) return parse(markup);
  const nodes = parsedBefore.get(markup) ?? parse(markup);
  parsedBefore.delete(markup);
  parsedBefore.set(markup, nodes);
  if (parsedBefore.size > REMEMBERED) parsedBefore.delete(parsedBefore.keys().next().value);
  return nodes;
}

// A region mostly keeps its shape, so its nodes are paired by position.
function updateChildren(parent, fresh) {
  let old = parent.firstChild;
  for (let node = fresh.firstChild; node; node = node.nextSibling) {
    const after = old?.nextSibling;
    if (old) update(old, node);
    else parent.append(node.cloneNode(true));
    old = after;
  }
  for (let next; old; old = next) {
    next = old.nextSibling;
    old.remove();
  }
}

function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  const kind = old.nodeName;
  if (kind !== fresh.nodeName || old.id !== fresh.id || kind === "SELECT") return old.replaceWith(fresh.cloneNode(true));
  if (kind === "#text") return void (old.data = fresh.data);
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (kind === "INPUT" || kind === "TEXTAREA") old.value = fresh.value;
  updateChildren(old, fresh);
}
