// Ways out of the page: files, the clipboard, the share sheet and QR codes.

import { encode } from "uqr";
import { dialog } from "./paint.js";

function download(file) {
  const link = Object.assign(document.createElement("a"), { download: file.name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A Mac's share sheet has no way to save a file. An iPad also calls itself a Mac, but has a touch screen.
const isMac = navigator.platform === "MacIntel" && !navigator.maxTouchPoints;

/** The text of a zip has a character for each byte. */
function fileOf(name, text) {
  if (name.endsWith(".zip")) return new File([Uint8Array.from(text, (byte) => byte.charCodeAt(0))], name, { type: "application/zip" });
  return new File([text], name, { type: name.endsWith(".md") ? "text/markdown" : "application/json" });
}

/** Gives a `FileOutcome` of ui/host.py. */
export async function saveFile(name, text) {
  const files = [fileOf(name, text)];
  try {
    if (!isMac && navigator.canShare?.({ files })) return await navigator.share({ files }), "shared";
  } catch (error) {
    if (error.name === "AbortError") return "cancelled"; // any other is a refusal: Chrome shares no JSON
  }
  download(files[0]);
  return navigator.standalone ? "unsure" : "downloaded"; // on an iPhone's home screen, a download may do nothing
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
