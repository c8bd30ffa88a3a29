// A roll, and a player's turn, can be felt and heard. The sounds are synthesised: clicks of filtered noise, and chimes.

const CLICKS = [0, 0.07, 0.125, 0.2, 0.245]; // seconds
const CHIMES = { good: [659, 831, 988, 1319], bad: [220, 185, 147], turn: [523, 784] }; // hertz
let audio = null;

/** Plays a source at once loud and soon gone, through a filter if there is one. */
function strike(source, at, length, volume, filter) {
  const envelope = new GainNode(audio);
  envelope.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
  (filter ? source.connect(filter) : source).connect(envelope).connect(audio.destination);
  source.start(at);
  source.stop(at + length);
}

function rattle(start) {
  const buffer = new AudioBuffer({ length: 4096, sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  CLICKS.forEach((delay, bounce) => {
    const wood = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500 + Math.random() * 1800, Q: 3 });
    strike(new AudioBufferSourceNode(audio, { buffer }), start + delay, 0.05, 1 / (1 + bounce / 2), wood);
  });
}

function chime(start, notes) {
  notes.forEach((frequency, beat) => strike(new OscillatorNode(audio, { type: "triangle", frequency }), start + beat * 0.09, 0.45, 0.25));
}

function wakeAudio() {
  if (!window.AudioContext) return false;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // a phone suspends it in the background
  return true;
}

/** A browser allows neither before the page's first tap, and would keep the chime for later. */
export function announceTurn(vibration, sound) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (vibration) navigator.vibrate?.([150, 90, 150]);
  if (sound && wakeAudio()) chime(audio.currentTime, CHIMES.turn);
}

/** For the result that is on the screen. */
export function announceRoll(vibration, sound) {
  const critical = document.querySelector("#status .result.critical");
  if (vibration) navigator.vibrate?.(critical ? [40, 60, 40, 60, 140] : 30);
  if (!sound || !wakeAudio()) return;
  rattle(audio.currentTime);
  if (critical) chime(audio.currentTime + CLICKS.at(-1), CHIMES[critical.matches(".bad") ? "bad" : "good"]);
}
