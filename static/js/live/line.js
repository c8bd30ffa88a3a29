// One MQTT connection. It only carries bytes: Python decides when to dial. See `Line` in app/tableside/core/live/wire.py.
import { hexToBytes } from "@noble/hashes/utils.js";
import mqtt from "mqtt";

const TICK_MS = 2000;
const LARGEST = 256_000;
// MQTT.js's own timer starts a worker from a blob, which the page's security policy forbids.
const OPTIONS = { timerVariant: "native", keepalive: 15, reconnectPeriod: 0, connectTimeout: 8000, queueQoSZero: false };

/** The embedded relay's address is relative to the site. */
const absolute = (relay) => new URL(relay, location.href).href.replace(/^http/, "ws");

export function newLine(send) {
  let client = null;
  let timer = 0;
  const tell = (...event) => send(JSON.stringify(event));
  const tick = () => timer && tell("relay_tick");

  function hangUp(force) {
    const old = client;
    client = null;
    old?.end(force);
    delete document.documentElement.dataset.live;
  }

  function lose() {
    hangUp(true);
    tell("relay_lost");
  }

  function dial(relay, topics, will) {
    const own = (client = mqtt.connect(absolute(relay), { ...OPTIONS, will }));
    const on = (event, work) => own.on(event, (...details) => own === client && work(...details));
    on("connect", () => {
      own.subscribe(topics);
      document.documentElement.dataset.live = "";
      tell("relay_connected");
    });
    on("message", (topic, payload) => {
      if (payload.length <= LARGEST) send(JSON.stringify(["relay_message", topic]), 0, new Uint8Array(payload));
    });
    on("close", lose);
    on("error", lose);
  }

  // A hidden page's timers are slowed, and a socket is slow to notice that its network has gone.
  document.addEventListener("visibilitychange", tick);
  addEventListener("online", tick);
  addEventListener("offline", () => client && lose());

  return {
    open(relay, topics, will) {
      const last = JSON.parse(will);
      hangUp(true);
      timer ||= setInterval(tick, TICK_MS);
      try {
        dial(relay, JSON.parse(topics), last ? { ...last, payload: hexToBytes(last.payload) } : undefined);
      } catch {
        lose(); // the browser would not even try that address
      }
    },
    publish: (topic, payload, retain) => void client?.publish(topic, hexToBytes(payload), { retain }),
    close() {
      clearInterval(timer);
      timer = 0;
      hangUp(!client?.connected);
    },
  };
}
