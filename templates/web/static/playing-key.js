// A round's riddles (see playing/slides.html): with their answers in the key, and without beside the timer.
// The address keeps the hand and the riddle, but never that an answer was shown.

import { isCommand, keyOf } from "./keys.js";
import { isReading, readAloud, stopReading } from "./speech.js";
import { fitText } from "./stage.js";

let key, hands, hand, place, atAGlance, isRevealed;

const all = (selector) => [...key.querySelectorAll(selector)];
const slides = () => all(`.slide[data-hand="${hand}"]`);
const hasAnswers = () => key.querySelector(".glance") !== null;

function mount() {
  stopReading();
  key = document.querySelector(".key");
  if (!key) return;
  hands = all("[data-choose]").map((button) => button.dataset.choose);
  const [askedHand, askedPlace] = location.hash.slice(1).split("-");
  hand = hands.includes(askedHand) ? askedHand : hands[0];
  [place, atAGlance, isRevealed] = [parseInt(askedPlace) - 1 || 0, key.matches(".at-a-glance"), false];
  show();
}

function show() {
  stopReading();
  place = Math.min(Math.max(place, 0), slides().length - 1);
  const shown = atAGlance ? key.querySelector(`.glance[data-hand="${hand}"]`) : slides()[place];
  for (const each of all("[data-hand]")) each.hidden = each !== shown;
  for (const button of all("[data-choose]")) button.ariaPressed = button.dataset.choose === hand;
  for (const button of all("[data-glance]")) button.ariaPressed = atAGlance && isRevealed;
  key.querySelector("output").value = `${place + 1} sur ${slides().length}`;
  key.classList.toggle("at-a-glance", atAGlance);
  key.classList.toggle("revealed", isRevealed);
  if (!key.hidden) history.replaceState(null, "", `#${hand}-${place + 1}`);
  showReading("");
}

function showReading(trouble) {
  key.querySelector("[data-read] span").textContent = isReading() ? "Arrêter la lecture" : "Lire à voix haute";
  Object.assign(key.querySelector("#voice"), { textContent: trouble, hidden: !trouble });
  fitText();
}

async function read() {
  if (atAGlance) return;
  const reading = isReading() ? stopReading() : readAloud(JSON.parse(slides()[place].dataset.spoken));
  showReading("");
  const trouble = await reading;
  if (key) showReading(trouble);
}

function turnTo(chosen) {
  [place, atAGlance, isRevealed] = [chosen, false, false];
  show();
}

function choose(chosen) {
  [hand, place, isRevealed] = [chosen, 0, atAGlance && isRevealed];
  show();
}

function reveal(isShown = true) {
  isRevealed = isShown;
  show();
}

function glance() {
  if (atAGlance && isRevealed) return turnTo(place);
  atAGlance = true;
  reveal();
}

function toggleRiddles() {
  key.hidden = !key.hidden;
  show();
}

/** Goes through all that there is to show, hand after hand. Returns false at either end. */
function advance(by) {
  const neighbour = hands[hands.indexOf(hand) + by];
  if (by > 0 && hasAnswers() && !isRevealed) reveal();
  else if (!atAGlance && slides()[place + by]) turnTo(place + by);
  else if (neighbour) {
    choose(neighbour);
    if (by < 0 && !atAGlance) turnTo(Infinity);
  } else if (by < 0 && isRevealed) reveal(false);
  else return false;
  return true;
}

// Before the timer's, which has the remote only while no riddle is shown beside it.
addEventListener("lesson-move", (event) => {
  if (!key || key.hidden) return;
  const hasMoved = advance(event.detail);
  if (!hasMoved && hasAnswers()) return;
  if (!hasMoved) toggleRiddles();
  event.preventDefault();
}, true);

document.addEventListener("click", ({ target, detail }) => {
  const control = key && target.closest(".key button, [data-riddles], .glance li");
  if (!control) return;
  const asked = control.dataset;
  if (detail) control.blur();
  if (asked.choose) choose(asked.choose);
  else if (asked.place) turnTo(Number(asked.place));
  else if (asked.move) turnTo(place + Number(asked.move));
  else if ("oneByOne" in asked) turnTo(place);
  else if ("glance" in asked) glance();
  else if ("reveal" in asked) reveal();
  else if ("read" in asked) read();
  else if ("riddles" in asked) toggleRiddles();
});

/** Beside the timer, the space bar and the top row's signs are the timer's. */
function meaningOf(event) {
  const pressed = keyOf(event);
  if (!hasAnswers()) return { e: toggleRiddles, l: key.hidden ? null : read }[pressed];
  if (hands[pressed - 1]) return () => choose(hands[pressed - 1]);
  const isOnward = pressed === " " || (pressed === "enter" && event.target === document.body);
  return isOnward ? () => advance(1) : { t: glance, l: read }[pressed];
}

document.addEventListener("keyup", (event) => key && event.key === " " && event.preventDefault());
document.addEventListener("keydown", (event) => {
  const obey = key && isCommand(event) && meaningOf(event);
  if (!obey) return;
  event.preventDefault();
  if (!event.repeat) obey();
});

document.addEventListener("step-shown", mount);
mount();
