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

probe.nextTap = () => {
  const painted = (resolve) => ({ timeStamp }) => afterPaint((at) => resolve(at - timeStamp));
  probe.tap = new Promise((resolve) => addEventListener("click", painted(resolve), { capture: true, once: true }));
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
