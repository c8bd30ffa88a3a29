// A meter shows what it just lost: the lost part lingers, under a small number. It does not fade, since a tap has to wait
// for the frames of whatever is still moving.

const SHOWN_MS = 1200;
let before = new Map();

/** Each meter's reading, under a key that says whose it is and where it stands. */
function readings() {
  const found = new Map();
  for (const meter of document.querySelectorAll(".meter:not(.tally)")) {
    const owner = meter.closest("[data-who]")?.dataset.who ?? document.title;
    let key = [location.hash, owner, meter.querySelector(".name").textContent].join();
    while (found.has(key)) key += "+";
    const [value, maximum] = meter.querySelector(".reading").textContent.split("/").map(Number);
    found.set(key, { meter, value, maximum });
  }
  return found;
}

function showLoss({ meter, value, maximum }, lost) {
  const part = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  const shape = { class: "lost", x: (100 * value) / maximum, width: (100 * lost) / maximum, height: "100%" };
  for (const [name, setting] of Object.entries(shape)) part.setAttribute(name, setting);
  meter.querySelector(".lost")?.remove();
  meter.querySelector(".bar").append(part);
  meter.dataset.lost = lost;
  setTimeout(() => {
    if (!part.isConnected) return; // a second loss has taken its place
    part.remove();
    delete meter.dataset.lost;
  }, SHOWN_MS);
}

export function showLosses() {
  const now = readings();
  for (const [key, reading] of now) {
    const old = before.get(key);
    if (old?.maximum === reading.maximum && old.value > reading.value) showLoss(reading, old.value - reading.value);
  }
  before = now;
}
