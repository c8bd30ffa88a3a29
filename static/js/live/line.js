// One MQTT connection. It only carries bytes: Python decides when to dial. See `Line` in app/tableside/core/live/wire.py.
import { hexToBytes } from "@noble/hashes/utils.js";
import mqtt from "mqtt";

const TICK_MS = 2000;
const REDIAL_MS = 900;
const LARGEST = 256_000;
const LOGIN_REFUSED = [4, 5];
const SUBSCRIPTION_REFUSED = 0x80;
// MQTT.js's own timer starts a worker from a blob, which the page's security policy forbids.
const OPTIONS = { timerVariant: "native", keepalive: 15, reconnectPeriod: 0, connectTimeout: 8000, queueQoSZero: false };

/** A % that starts no escape stands for itself. */
const unescaped = (text) =>
  text.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

/** MQTT.js loses an IPv6 host's brackets, and throws on a bare % in a password, so it is given those apart. */
function connect(relay, will) {
  const url = new URL(relay, location.href); // the embedded relay's address is relative to the site
  const { username, password, hostname } = url;
  const login = (username || password) && { username: unescaped(username), password: unescaped(password) || undefined };
  url.username = url.password = "";
  return mqtt.connect(url.href.replace(/^http/, "ws"), { ...OPTIONS, ...login, hostname, will });
}

export function newLine(send) {
  let client = null;
  let timer = 0;
  let deadline = 0; // for the next dial, or for the answer to this one
  const tell = (...event) => send(JSON.stringify(event));
  const tick = () => timer && tell("relay_tick");

  function hangUp(force) {
    const old = client;
    client = null;
    clearTimeout(deadline);
    old?.end(force);
    delete document.documentElement.dataset.live;
  }

  /** A hidden page's interval may run once a minute, but a fresh timeout that a socket's event has set runs on time. */
  function lose(fault = "") {
    hangUp(true);
    if (!fault) deadline = setTimeout(tick, REDIAL_MS);
    tell("relay_lost", fault);
  }

  function dial(relay, topics, will) {
    const own = (client = connect(relay, will));
    const whileCurrent = (work) => (...details) => own === client && work(...details);
    const on = (event, work) => own.on(event, whileCurrent(work));
    const pass = (topic, payload) => send(JSON.stringify(["relay_message", topic]), 0, new Uint8Array(payload));
    let early = []; // a relay may send what it has retained before it grants the subscription

    function subscribed(error, _, answer) {
      if (error) return lose(answer?.granted?.includes(SUBSCRIPTION_REFUSED) ? "subscription" : "");
      const messages = early;
      early = null;
      clearTimeout(deadline);
      document.documentElement.dataset.live = "";
      tell("relay_connected");
      for (const message of messages) whileCurrent(pass)(...message);
    }

    on("connect", () => {
      deadline = setTimeout(lose, OPTIONS.connectTimeout);
      own.subscribe(topics, whileCurrent(subscribed));
    });
    on("message", (topic, payload) => {
      if (payload.length > LARGEST) return;
      if (early) early.push([topic, payload]);
      else pass(topic, payload);
    });
    on("packetreceive", ({ cmd, returnCode }) => cmd === "connack" && LOGIN_REFUSED.includes(returnCode) && lose("password"));
    on("close", () => lose());
    on("error", () => lose());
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
        lose("address"); // the browser would not even try that address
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
