// Injected into every measured page. Times are milliseconds since the navigation began.

const afterPaint = (note) =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now());
    port2.postMessage(null);
  });

const probe = (window.probe = {});
let sawPools = false;

new MutationObserver(() => {
  if (document.documentElement?.hasAttribute("data-ready")) probe.ready ??= performance.now();
  if (!sawPools && document.querySelector("[role=meter]")) {
    sawPools = true;
    afterPaint((at) => (probe.pools = at));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });

probe.until = async (attribute) => {
  const patience = performance.now() + 120_000;
  while (!document.documentElement?.hasAttribute(attribute)) {
    if (performance.now() > patience) throw new Error(`No ${attribute}`);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
};

/** Brings a control into sight, times the next tap, and gives the point to tap. */
probe.aim = (selector) => {
  const painted = (resolve) => ({ timeStamp }) => afterPaint((at) => resolve(at - timeStamp));
  probe.tap = new Promise((resolve) => addEventListener("click", painted(resolve), { capture: true, once: true }));
  const control = document.querySelector(selector);
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiateStreaming(...given);
  probe.memory = made.instance.exports.memory;
  return made;
};

// Stamped a second apart, or all but the first would be taken for double taps.
let stamp = 1e9;
probe.roll = async (times) => {
  for (let done = 0; done < times; done++) {
    const tap = Object.defineProperty(new MouseEvent("click", { bubbles: true }), "timeStamp", { value: (stamp += 1000) });
    document.querySelector(".roll").dispatchEvent(tap);
    await new Promise(afterPaint);
  }
};
