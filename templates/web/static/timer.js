// The timer of timer.html. It keeps the time at which it ends and counts no ticks, so a background tab is right too.
// That is in the browser's storage, where a reload and a second tab find it. It pauses when its last page is closed.

import { send } from "./base.js";
import { isCommand, keyOf, signOf } from "./keys.js";

const LONGEST_SECONDS = 99 * 60;
const SECONDS_BETWEEN_SAVES = 3;
const GONE_AFTER_SECONDS = 5;
const FORGOTTEN_AFTER_SECONDS = 30 * 60;
const CONTROLS = { " ": "[data-toggle]", "+": "#timer-more", "=": "#timer-more", "-": "#timer-less" };
const NOTES = [523.25, 659.25, 783.99, 1046.5];

const now = () => Date.now() / 1000;
let element, state, alarm, sound;

const storageKey = () => `timer ${element.dataset.timer}`;
const beatKey = () => `${storageKey()} seen`;
const left = () => (state.end ? Math.max(0, state.end - now()) : state.left);

function recall(key = storageKey()) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function remember(key = storageKey(), value = state) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Without storage it still counts, until the page is left.
  }
}

/** What the browser remembers holds, unless it ended long ago, or the program keeps a time that is not its own. */
function mount() {
  const found = document.querySelector("[data-timer]");
  const isNew = found?.dataset.timer !== element?.dataset.timer;
  clearTimeout(alarm);
  if (element && isNew) pause(); // so that an undo, or a step back, finds it paused
  element = found;
  if (!element) return;
  const saved = Number(element.dataset.left);
  state = recall();
  if (state && isNew) reopen();
  const isOld = state && !left() && (state.end ?? state.touched) < now() - FORGOTTEN_AFTER_SECONDS;
  const isOverruled = state && element.dataset.keep && !(state.saved.includes(saved) && left());
  if (!state || isOld || isOverruled) adopt(saved);
  else wind();
}

function pause(isClosing = false) {
  state = { ...state, left: left(), end: null, closed: isClosing ? now() : null };
  remember();
}

function resume() {
  state = { ...state, end: now() + state.left, closed: null };
  remember();
  remember(beatKey(), now());
}

/** A page that is back at once, as after a reload, goes on. A browser that was killed said nothing, so its time stops at its last beat. */
function reopen() {
  const beat = recall(beatKey());
  if (state.closed > now() - GONE_AFTER_SECONDS) resume();
  else if (state.end && beat && beat < now() - GONE_AFTER_SECONDS) {
    state = { ...state, left: Math.max(0, state.end - beat), end: null };
    remember();
  }
}

function leave() {
  if (!element || !state.end) return;
  clearTimeout(alarm);
  if (element.dataset.keep) navigator.sendBeacon(element.dataset.keep, new URLSearchParams(report()));
  pause(true);
}

function adopt(seconds) {
  state = { left: seconds, end: null, saved: [seconds] };
  remember();
  wind();
}

function set(seconds, isRunning) {
  seconds = Math.min(Math.max(seconds, 0), LONGEST_SECONDS);
  state = { ...state, left: seconds, end: isRunning ? now() + seconds : null, touched: now(), closed: null };
  remember();
  remember(beatKey(), now());
  wind();
  return save();
}

function wind() {
  clearTimeout(alarm);
  if (state.end) alarm = setTimeout(ring, 1000 * left());
  draw();
}

/** `saved` holds every time that the program may have from us. If it has another, that one is newer. */
function report() {
  const seconds = Math.ceil(left());
  state.saved.push(seconds);
  remember();
  const revision = element.closest("[data-revision]")?.dataset.revision ?? "";
  return { seconds, revision, seen: state.saved.join(" ") };
}

async function save() {
  const { keep } = element.dataset;
  if (!keep) return;
  const reply = await send(keep, report());
  if (element?.dataset.keep !== keep || !reply.seconds) return;
  if (reply.status === 409) adopt(reply.seconds);
  else state.saved = state.saved.slice(-8);
}

async function ring() {
  const { ends } = element.dataset;
  chime();
  await set(0, false);
  if (ends && !left()) document.getElementById(ends)?.click();
}

function wake() {
  sound ??= new AudioContext();
  sound.resume();
}

/** A browser that may not make a sound yet would make it late, at the next click. */
function chime() {
  if (!sound && navigator.userActivation?.hasBeenActive === false) return;
  wake();
  NOTES.forEach((frequency, rank) => {
    const start = sound.currentTime + 0.05 + 0.28 * rank;
    const [note, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound, { gain: 0 })];
    volume.gain.setTargetAtTime(0.2, start, 0.01).setTargetAtTime(0, start + 0.05, 0.5);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(start + 3);
  });
}

function write(selector, text) {
  const part = element.querySelector(selector);
  if (part.textContent !== text) part.textContent = text;
}

function draw() {
  const [seconds, whole] = [Math.ceil(left()), Number(element.dataset.seconds)];
  const time = [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
  const digits = element.querySelector(".timer-digits");
  if (digits.textContent !== time) {
    digits.replaceChildren(...[...time].map((sign) => Object.assign(document.createElement("span"), { textContent: sign })));
  }
  element.dataset.state = !seconds ? "over" : !state.end ? "paused" : seconds <= 60 ? "ending" : "running";
  element.querySelector(".timer-sand i").style.width = `${Math.min(100, (100 * left()) / whole)}%`;
  element.querySelector("[data-toggle]").disabled = !seconds;
  write("[data-toggle] span", state.end ? "Pause" : state.hasRun ? "Reprendre" : "Démarrer");
  const words = { over: "Le temps est écoulé !", ending: "Dernière minute", running: "À vos crayons !" };
  write(".timer-state", words[element.dataset.state] ?? (state.hasRun ? "En pause" : "Prêts ?"));
}

function toggle() {
  if (!left()) return;
  state.hasRun = true;
  set(left(), !state.end);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-timer] button");
  if (!button) return;
  wake();
  if ("toggle" in button.dataset) return toggle();
  if (button.dataset.minutes) return set(left() + 60 * button.dataset.minutes, Boolean(state.end));
  if (!("reset" in button.dataset)) return;
  state.hasRun = false;
  set(Number(element.dataset.seconds), false);
});

// For a remote, “on” starts a timer that stands, and “back” pauses one that runs.
document.addEventListener("lesson-move", (event) => {
  if (!element || event.defaultPrevented || !left() || Boolean(state.end) === event.detail > 0) return;
  event.preventDefault();
  wake();
  toggle();
});

// The space bar is the timer's, even on a button that was just clicked. Enter presses that button.
document.addEventListener("keyup", (event) => element && event.key === " " && isCommand(event) && event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (!element || !isCommand(event)) return;
  // Beside a game, the digits are the game's: AZERTY has its - under the 6.
  const control = CONTROLS["aside" in element.dataset ? keyOf(event) : signOf(event)];
  if (!control) return;
  event.preventDefault();
  if (!event.repeat) element.querySelector(control).click();
});

addEventListener("storage", (event) => {
  if (!element || event.key !== storageKey()) return;
  const wasRunning = state.end;
  state = recall() ?? state;
  if (wasRunning && state.closed) resume(); // another tab was closed, and this one is still open
  wind();
});
addEventListener("pagehide", leave);
addEventListener("pointerdown", () => element && wake());
document.addEventListener("board-drawn", mount);

setInterval(() => element && draw(), 200);
setInterval(() => element && state.end && remember(beatKey(), now()), 1000);
setInterval(() => element && state.end && left() && save(), 1000 * SECONDS_BETWEEN_SAVES);
mount();
