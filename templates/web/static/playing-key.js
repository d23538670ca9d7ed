// The round's key. The address keeps the level and the riddle, but never that an answer was shown.

import { isCommand, keyOf } from "./keys.js";
import { fitText } from "./stage.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const levels = all("[data-choose]").map((button) => button.dataset.choose);
const slides = () => all(`.slide[data-level="${level}"]`);

const [askedLevel, askedPlace] = location.hash.slice(1).split("-");
let level = levels.includes(askedLevel) ? askedLevel : levels[0];
let place = parseInt(askedPlace) - 1 || 0;
let atAGlance = false;

function show() {
  place = Math.min(Math.max(place, 0), slides().length - 1);
  const shown = atAGlance ? document.querySelector(`.glance[data-level="${level}"]`) : slides()[place];
  for (const each of all("[data-level]")) {
    each.hidden = each !== shown;
    each.classList.remove("revealed");
  }
  for (const button of all("[data-choose]")) button.ariaPressed = button.dataset.choose === level;
  document.querySelector("[data-glance]").ariaPressed = atAGlance;
  document.querySelector("output").value = `${place + 1} sur ${slides().length}`;
  document.querySelector(".key").classList.toggle("at-a-glance", atAGlance);
  history.replaceState(null, "", `#${level}-${place + 1}`);
  fitText();
}

function move(by) {
  if (atAGlance || !slides()[place + by]) return;
  place += by;
  show();
}

function choose(chosen) {
  [level, place] = [chosen, 0];
  show();
}

function glance() {
  atAGlance = !atAGlance;
  show();
}

/** Shows the answer and, the next time, the next riddle: all that a presenter's remote can ask. */
function advance() {
  const { classList } = slides()[place];
  if (classList.contains("revealed")) move(1);
  else if (!atAGlance) classList.add("revealed");
}

document.addEventListener("click", ({ target }) => {
  const asked = target.closest(".key button")?.dataset ?? {};
  if (asked.choose) choose(asked.choose);
  else if (asked.move) move(Number(asked.move));
  else if ("glance" in asked) glance();
  else if ("reveal" in asked) advance();
});

const KEYS = { " ": advance, pagedown: advance, arrowright: () => move(1), arrowleft: () => move(-1), pageup: () => move(-1), t: glance };

document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
document.addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const obey = levels.includes(key) ? () => choose(key) : key === "enter" && event.target === document.body ? advance : KEYS[key];
  if (!obey || !isCommand(event)) return;
  event.preventDefault();
  if (!event.repeat) obey();
});

show();
