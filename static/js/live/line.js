// One MQTT connection to each relay. They only carry bytes: Python decides when to dial. See `Line` in app/tableside/core/live/wire.py.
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

/** It tells of its own end, once, unless it is hung up. */
function newConnection(relay, topics, will, { opened, heard, lost }) {
  const client = connect(relay, will);
  let deadline = 0; // for the answer to its subscription
  let early = []; // a relay may send what it has retained before it grants the subscription
  let isOver = false;
  const unlessOver = (work) => (...details) => isOver || work(...details);
  const on = (event, work) => client.on(event, unlessOver(work));

  function hangUp(force) {
    isOver = true;
    clearTimeout(deadline);
    client.end(force || !client.connected);
  }

  const lose = unlessOver((fault = "") => (hangUp(true), lost(fault)));

  function subscribed(error, _, answer) {
    if (error) return lose(answer?.granted?.includes(SUBSCRIPTION_REFUSED) ? "subscription" : "");
    const messages = early;
    early = null;
    clearTimeout(deadline);
    opened();
    for (const message of messages) unlessOver(heard)(...message);
  }

  on("connect", () => {
    deadline = setTimeout(lose, OPTIONS.connectTimeout);
    client.subscribe(topics, unlessOver(subscribed));
  });
  on("message", (topic, payload) => {
    if (payload.length > LARGEST) return;
    if (early) early.push([topic, payload]);
    else heard(topic, payload);
  });
  on("packetreceive", ({ cmd, returnCode }) => cmd === "connack" && LOGIN_REFUSED.includes(returnCode) && lose("password"));
  on("close", () => lose());
  on("error", () => lose());

  const isUp = () => !early && !isOver;
  return { hangUp, lose, isUp, publish: (topic, bytes, retain) => isUp() && client.publish(topic, bytes, { retain }) };
}

export function newLine(send) {
  const connections = new Map();
  let timer = 0;
  let redial = 0;
  const tell = (...event) => send(JSON.stringify(event));
  const mark = () => document.documentElement.toggleAttribute("data-live", [...connections.values()].some((each) => each.isUp()));
  const dialNow = () => timer && tell("relay_redial");

  /** A hidden page's interval may run once a minute, but a fresh timeout that a socket's event has set runs on time. */
  function lost(relay, fault) {
    connections.delete(relay);
    mark();
    if (!fault) {
      clearTimeout(redial);
      redial = setTimeout(dialNow, REDIAL_MS);
    }
    tell("relay_lost", relay, fault);
  }

  // A hidden page's timers are slowed, and a socket is slow to notice that its network has gone.
  document.addEventListener("visibilitychange", () => timer && tell("relay_tick"));
  addEventListener("online", dialNow);
  addEventListener("offline", () => [...connections.values()].forEach((each) => each.lose()));

  return {
    open(relay, topics, will) {
      const last = JSON.parse(will);
      connections.get(relay)?.hangUp(true);
      timer ||= setInterval(tell, TICK_MS, "relay_tick");
      const listeners = {
        opened: () => (mark(), tell("relay_connected", relay)),
        heard: (topic, payload) => send(JSON.stringify(["relay_message", topic]), 0, new Uint8Array(payload)),
        lost: (fault) => lost(relay, fault),
      };
      try {
        const lastWill = last ? { ...last, payload: hexToBytes(last.payload) } : undefined;
        connections.set(relay, newConnection(relay, JSON.parse(topics), lastWill, listeners));
      } catch {
        lost(relay, "address"); // the browser would not even try that address
      }
    },
    publish(topic, payload, retain, only) {
      const bytes = hexToBytes(payload);
      for (const [relay, each] of connections) if (!only || relay === only) each.publish(topic, bytes, retain);
    },
    close() {
      clearInterval(timer);
      clearTimeout(redial);
      timer = 0;
      connections.forEach((each) => each.hangUp(false));
      connections.clear();
      mark();
    },
  };
}
