// Injected into every measured page. Times are milliseconds since the navigation began.

const afterPaint = (note) =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now());
    port2.postMessage(null);
  });

/** The machine's own clock, so that a time in one browser can be taken from a time in another. */
const onTheSharedClock = (at) => Date.now() - (performance.now() - at);

const probe = (window.probe = {});
let sawPools = false;

new MutationObserver(() => {
  if (document.documentElement?.hasAttribute("data-ready")) probe.ready ??= performance.now();
  if (!sawPools && document.querySelector("[role=meter]")) {
    sawPools = true;
    afterPaint((at) => (probe.pools = at));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });

async function waitFor(what, isThere) {
  const patience = performance.now() + 120_000;
  while (!isThere()) {
    if (performance.now() > patience) throw new Error(`No ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

probe.until = (attribute) => waitFor(attribute, () => document.documentElement?.hasAttribute(attribute));
probe.untilButton = (word) => waitFor(`button "${word}…"`, () => buttons(word).length);
probe.untilSeated = (count) => waitFor(`table of ${count}`, () => document.querySelectorAll(".seats .here .emblem").length === count);

const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();

/** Those whose name starts with that word. */
function buttons(word) {
  const start = new RegExp(`^${word}(?![a-z])`);
  return [...document.querySelectorAll("button")].filter((each) => start.test(nameOf(each)));
}

function button(word, index = 0) {
  const found = buttons(word)[index];
  if (!found) throw new Error(`No button "${word}…"`);
  return found;
}

const look = () => ({ markup: document.body.innerHTML, alerts: document.querySelectorAll("[role=alert]").length });

async function setFold(fold, open) {
  fold.open = open;
  await new Promise((resolve) => fold.addEventListener("toggle", resolve, { once: true }));
}

/** Brings a button into sight, times the next tap, and gives the point to tap. */
probe.aim = async (word, index) => {
  const found = buttons(word)[index];
  const folded = found ? found.closest("details:not([open])") : document.getElementById("more-choices");
  if (folded) await setFold(folded, true);
  const control = button(word, index);
  control.scrollIntoView({ block: "nearest", inline: "nearest" });

  const before = look();
  let painted;
  const time = ({ timeStamp, target }) => {
    probe.tappedAt = onTheSharedClock(timeStamp);
    if (control.contains(target)) painted = new Promise((resolve) => afterPaint((at) => resolve([at - timeStamp, look()])));
  };
  addEventListener("click", time, { capture: true, once: true });

  // A tap that missed, was ignored or was refused would pass for a quick one.
  probe.tapped = async () => {
    const [taken, after] = (await painted) ?? [0, before];
    if (after.markup === before.markup || after.alerts > before.alerts) throw new Error(`A tap on "${word}…" did not work`);
    if (folded) await setFold(folded, false);
    return taken;
  };
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

/** Releases differ in what a Tasks character starts with, and a spell would run out of casts. */
probe.chooseChecks = (characters) => {
  for (let index = characters - 1; index >= 0; index--) {
    button("Play ", index).click();
    buttons("Check")[0]?.click();
  }
};

/** From now on, a tap does the least that could be seen: it changes one digit, and never reaches the app. */
probe.bypassTheApp = () => {
  const changeOneDigit = (event) => {
    event.stopPropagation();
    const digit = document.querySelector(".meter b").firstChild;
    digit.data = (Number(digit.data) + 1) % 10;
  };
  addEventListener("click", changeOneDigit, { capture: true });
};

// The sums read the same from every seat.
probe.result = () => document.querySelector("[role=status] :is(.details, .happened)").textContent;

/** Notes when a new result has been painted. */
probe.expectResult = () => {
  const before = document.querySelector("[role=status]").innerHTML;
  probe.nextResult = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("No result arrived")), 30_000);
    new MutationObserver((_, observer) => {
      if (document.querySelector("[role=status]").innerHTML === before) return;
      observer.disconnect();
      const text = probe.result();
      afterPaint((at) => resolve({ at: onTheSharedClock(at), text }));
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
};

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiateStreaming(...given);
  probe.memory = made.instance.exports.memory;
  return made;
};

// Stamped a second apart, or all but the first would be taken for double taps.
let stamp = 1e9;
function press(word) {
  const tap = Object.defineProperty(new MouseEvent("click", { bubbles: true }), "timeStamp", { value: (stamp += 1000) });
  button(word).dispatchEvent(tap);
  return new Promise(afterPaint);
}

probe.roll = async (times) => {
  for (let done = 0; done < times; done++) await press("Roll");
};

probe.joinAndRoll = async () => {
  await probe.untilButton("Play as");
  const offered = performance.now();
  await press("Play as");
  await waitFor("Roll", () => buttons("Roll").some((each) => each.ariaDisabled !== "true"));
  await press("Roll");
  await waitFor("result", () => document.querySelector("[role=status] .die"));
  return { ready: probe.ready, offered, rolled: await new Promise(afterPaint) };
};
