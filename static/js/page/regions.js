// A page is a frame with named regions in it. Most taps leave the frame alone, and change a few of the regions.

import { parse } from "./isolate.js";

const EMPTY_REGION = /<page-region id="region-([^"]+)">/g;

export const wholePage = ({ frame, regions }) => frame.replace(EMPTY_REGION, (start, name) => start + regions[name]);

/** Not for a page on which a field is in use: that takes the care of `morph` in paint.js. */
export function updateRegions(changed) {
  const markup = Object.entries(changed).map(([name, content]) => `<page-region id="region-${name}">${content}</page-region>`);
  for (const fresh of parse(markup.join("")).children) updateChildren(document.getElementById(fresh.id), fresh);
}

// A region mostly keeps its shape, so its nodes are paired by position.
function updateChildren(parent, fresh) {
  let old = parent.firstChild;
  for (let node = fresh.firstChild, next; node; node = next) {
    next = node.nextSibling;
    const after = old?.nextSibling;
    if (old) update(old, node);
    else parent.append(node);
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
  if (kind !== fresh.nodeName || old.id !== fresh.id || kind === "SELECT") return old.replaceWith(fresh);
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
