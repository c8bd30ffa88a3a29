// Ways out of the page: files, the clipboard, the share sheet and QR codes.

import { encode } from "uqr";
import { dialog } from "./paint.js";

export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".md") ? "text/markdown" : "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Plain http has no clipboard API. */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (dialog.open ? dialog : document.body).append(box);
  box.select();
  const worked = document.execCommand("copy");
  box.remove();
  focused.focus();
  return worked;
}

export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

export function shareLink(title, url) {
  navigator.share({ title, url }).catch(() => {}); // the user closed the sheet
}

export function qrCode(text) {
  const { size, data } = encode(text, { border: 4 });
  const runs = (row, y) =>
    Array.from(row.map(Number).join("").matchAll(/1+/g), ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}Z`);
  return JSON.stringify([size, data.flatMap(runs).join("")]);
}
