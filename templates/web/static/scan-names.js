// Naming (see marking/names.html): she types the start of the name that she reads, and the next side comes.

import { announce, send } from "./base.js";
import { isPlain } from "./keys.js";
import { sheetsCalled } from "./marking-sheet.js";

const part = (id) => document.getElementById(id);
const desk = part("names");
const shown = () => desk.querySelector("[data-side]");
const pupils = () => [...shown().querySelectorAll("[data-pupil]")];
const button = (step) => shown()?.querySelector(`[data-step=${step}]`);

/** The names given here, the latest last. Each keeps its picture, which the program has deleted by then. */
let given = [];
const pictures = new Map();
/** The buttons of the pupils who fit what is typed, the best first. */
let found = [];
/** The one that Enter presses. There is none while two pupils fit alike, so that haste gives no page to a namesake. */
let chosen;
/** Backspace takes a name back only if she has typed nothing for this side, so that she cannot erase too far. */
let hasTyped = false;

function mount() {
  hasTyped = false;
  if (!shown()) return desk.querySelector(".primary")?.focus();
  const picture = pictures.get(shown().dataset.side);
  if (picture) shown().querySelector(".name-line").replaceWith(picture);
  filter();
  part("search").focus();
}

function filter() {
  const typed = part("search").value.trim();
  const fitting = (buttons) => sheetsCalled(typed, buttons.map((each) => ({ each, name: each.dataset.name }))).map(({ each }) => each);
  found = typed ? fitting(pupils()) : pupils();
  const [first, second] = found;
  const isTie = second && first.matches(".taken") === second.matches(".taken") && fitting([second, first])[0] === second;
  for (const each of pupils()) each.classList.toggle("unlikely", !found.includes(each));
  choose(!typed ? shown().querySelector("[data-proposed]") : isTie ? null : first);
}

function choose(pupil) {
  chosen = pupil;
  for (const each of pupils()) each.classList.toggle("primary", each === chosen);
  part("search").ariaInvalid = !found.length;
  const why = chosen?.matches(".taken") ? ", qui a déjà cette page" : chosen?.matches("[data-proposed]") ? ", comme la page d’avant" : "";
  const doubt = !found.length ? "Aucun élève de ce nom." : part("search").value ? "Plusieurs élèves : continuez, ou ↓." : "";
  part("found").textContent = chosen ? chosen.dataset.name + why : doubt;
}

function turn(by) {
  choose(found.at(chosen ? (found.indexOf(chosen) + by) % found.length : Math.min(by, 0)));
}

/** Sends one step, and shows the side that comes next. `note` hears of it first. */
async function take(fields, note = () => {}) {
  if (desk.ariaBusy) return;
  desk.ariaBusy = "true";
  const { html, change, news, problems, status } = await send(desk.dataset.send, fields);
  desk.ariaBusy = null;
  announce(news ?? problems, html ? "warning" : "problem");
  if (status === 409) return take({ step: "skip", side: fields.side - 1 }).then(() => announce(problems));
  if (!html) return;
  note(change);
  part("side").innerHTML = html;
  part("given").hidden = !given.length;
  mount();
}

function press(pressed) {
  if (!pressed || desk.ariaBusy) return;
  const [{ side }, picture] = [shown().dataset, shown().querySelector(".name-line")];
  const { step, pupil, name, confirm: question } = pressed.dataset;
  if (!picture.complete || (question && !confirm(question))) return part("search").focus();
  take({ step, side, pupil }, (change) => change && remember({ side, change, name, picture }));
}

function remember({ side, change, name, picture }) {
  // Imported and not cloned: a picture that passes through the template's document is fetched again.
  const line = document.importNode(part("given").querySelector("template").content.firstElementChild, true);
  const naming = { side, change, line };
  line.querySelector("b").textContent = name;
  line.querySelector("button").addEventListener("click", ({ detail }) => detail > 1 || undo(naming));
  line.prepend(picture);
  part("given").querySelector("ul").prepend(line);
  pictures.set(side, picture);
  given.push(naming);
}

function undo(naming) {
  if (!naming) return;
  take({ step: "undo", side: naming.side, change: naming.change }, () => {
    given = given.filter((each) => each !== naming);
    naming.line.remove();
  });
}

const KEYS = { Enter: () => press(chosen), ArrowDown: () => turn(1), ArrowUp: () => turn(-1) };
const BEFORE_TYPING = { Backspace: () => undo(given.at(-1)), ArrowRight: () => press(button("skip")), Delete: () => press(button("discard")) };

document.addEventListener("keydown", (event) => {
  if (!isPlain(event)) return;
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const isInField = event.target === part("search");
  if (!isInField && shown() && /^\p{L}$/u.test(event.key)) return part("search").focus();
  const obey = (isInField && KEYS[event.key]) || (!hasTyped && !event.repeat && BEFORE_TYPING[event.key]);
  if (!obey) return;
  event.preventDefault();
  obey();
});
desk.addEventListener("input", () => {
  hasTyped = true;
  filter();
});
// The second click of a double click would land on the next side.
desk.addEventListener("click", ({ target, detail }) => detail > 1 || press(target.closest("[data-step]")));
addEventListener("pagehide", () => {
  if (given.length > 1) navigator.sendBeacon(desk.dataset.leave, new URLSearchParams(given.map(({ change }) => ["change", change])));
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

mount();
