// Settling (see marking/doubts.html): one group of crops at a time, and one keystroke for the group or for one crop.

import { LOST } from "./base.js";
import { isCommand } from "./keys.js";
import { commandOf, MAY_REPEAT } from "./marking-keys.js";
import { Saver } from "./marking-saver.js";
import { showVerdict, verdictOf } from "./marking-sheet.js";

const DOUBT = "review";
const CAPTION = { width: 150, height: 40 };
const GIVEN = { right: ["juste", "justes"], wrong: ["fausse", "fausses"], blank: ["vide", "vides"] };

const part = (id) => document.getElementById(id);
const counted = (count, one, many) => `${count} ${count < 2 ? one : many}`;
const desk = part("doubts");
const saver = new Saver(desk.dataset.save, hear);
const groups = [...desk.querySelectorAll(".group")];
const cropsOf = (parent) => [...parent.querySelectorAll(".crop")];
const openIn = (parent) => cropsOf(parent).filter((crop) => verdictOf(crop) === DOUBT);
const history = [];

/** The group on show, or none once all are settled. */
let group = groups[0];
/** The crop that is pulled out of its group. With none, a verdict is for all that are left in it. */
let single = null;

const chosen = () => (single ? [single] : group ? openIn(group) : []);
const picturesOf = (crops) => crops.flatMap((crop) => [...crop.querySelectorAll("img")]);
const noteOf = ({ dataset }) => ({ pupil: Number(dataset.pupil), riddle: Number(dataset.riddle), crop: Number(dataset.crop) || null });

const COMMANDS = {
  right: () => judge(chosen(), "right"),
  wrong: () => judge(chosen(), "wrong"),
  blank: () => judge(chosen(), "blank"),
  next: moveOn,
  undo,
  left: () => step(-1),
  forward: () => step(1),
  up: () => step(-1),
  down: () => step(1),
  whole: () => (single = null),
};

/** No verdict is given on a picture that she cannot see. */
function judge(crops, verdict) {
  if (!crops.length || !picturesOf(crops).every((picture) => picture.naturalWidth)) return;
  history.push({ group, single, verdict, before: crops.map((crop) => [crop, verdictOf(crop)]) });
  crops.forEach((crop) => mark(crop, verdict));
  // After one crop comes the next, so that a run of keys that is meant one by one never falls on all the rest.
  const all = cropsOf(group);
  single &&= openIn(group).find((crop) => all.indexOf(crop) > all.indexOf(crops[0])) ?? null;
  if (!openIn(group).length) moveOn();
}

function mark(crop, verdict) {
  saver.add({ ...noteOf(crop), verdict, seen: verdictOf(crop) });
  showVerdict(crop, verdict);
}

function moveOn() {
  const after = groups.indexOf(group) + 1;
  group = [...groups.slice(after), ...groups.slice(0, after)].find((each) => openIn(each).length);
  single = null;
}

function undo() {
  const last = history.pop();
  if (!last) return;
  ({ group, single } = last);
  last.before.forEach(([crop, verdict]) => mark(crop, verdict));
}

/** The whole group comes before its first crop, and after its last. */
function step(by) {
  const stops = group ? [null, ...cropsOf(group)] : [null];
  single = stops.at((stops.indexOf(single) + by) % stops.length);
}

/** Takes the number of columns in which the crops are largest. In one column, each name stands beside its crop. */
function arrange() {
  const list = group.querySelector(".crops");
  const pictures = picturesOf([list]);
  const [width, height] = ["naturalWidth", "naturalHeight"].map((length) => Math.max(1, ...pictures.map((each) => each[length])));
  const scale = (columns) => Math.min(
    (list.clientWidth / columns - (columns > 1 ? 0 : CAPTION.width)) / width,
    (list.clientHeight / Math.ceil(list.childElementCount / columns) - (columns > 1 ? CAPTION.height : 0)) / height,
  );
  const [columns] = [1, 2, 3].sort((a, b) => scale(b) - scale(a));
  list.style.setProperty("--columns", columns);
  list.style.setProperty("--tallest", `${Math.max(height * scale(columns), CAPTION.height) + 2 * CAPTION.height}px`);
  list.classList.toggle("in-rows", columns === 1 && list.childElementCount > 1);
}

function show() {
  const [now, left, last] = [chosen(), openIn(desk).length, history.at(-1)];
  for (const each of groups) each.hidden = each !== group;
  for (const crop of cropsOf(desk)) crop.classList.toggle("chosen", now.includes(crop));
  part("left").textContent = left ? `Encore ${counted(left, "réponse", "réponses")}` : "Tout est tranché";
  part("done").value = 1 - left / cropsOf(desk).length;
  part("last").textContent = last ? `${last.group.dataset.title} : ${counted(last.before.length, ...GIVEN[last.verdict])}` : "";
  part("whom").textContent = !group ? "" : now.length > 1 ? `Pour ces ${now.length} réponses` : `Pour ${now[0].dataset.name}`;
  for (const button of desk.querySelectorAll(".pad button")) button.disabled = button.dataset.command === "undo" ? !last : !group;
  part("lost").hidden = !picturesOf(now).some((picture) => picture.complete && !picture.naturalWidth);
  part("failure").hidden = !saver.failure;
  part("failure").textContent = saver.failure && `Vos dernières touches ne sont pas enregistrées. ${saver.failure}`;
  part("saving").textContent = !saver.unsaved.length ? "✓ Tout est enregistré" : saver.failure ? "Non enregistré" : "Enregistrement…";
  part("onward").hidden = Boolean(group);
  part("single-keys").hidden = !group || cropsOf(group).length < 2;
  if (!group) return;
  part("onward").replaceChildren();
  arrange();
}

function run(command) {
  COMMANDS[command]();
  show();
  desk.focus({ preventScroll: true });
  if (group) desk.scrollIntoView({ block: "nearest" });
}

/** What is stored and differs from what is shown was refused, or changed elsewhere. */
function hear(sheets) {
  const isAsShown = (crop) => {
    const stored = sheets[crop.dataset.pupil]?.[crop.dataset.riddle];
    return stored?.verdict === verdictOf(crop) && stored.crop === noteOf(crop).crop;
  };
  if (sheets && !saver.unsaved.length) {
    part("overtaken").hidden = cropsOf(desk).every(isAsShown);
    if (!group) showOnward();
  }
  show();
}

async function showOnward() {
  const html = await fetch(part("onward").dataset.address).then((answer) => answer.ok && answer.text()).catch(() => null);
  if (group || saver.unsaved.length) return;
  if (html) part("onward").innerHTML = html;
  else part("onward").textContent = LOST;
  part("onward").querySelector(".primary")?.focus();
}

document.addEventListener("keydown", (event) => {
  const command = isCommand(event) && commandOf(event, { escape: "whole" });
  if (!command || (event.key === "Enter" && !event.repeat && event.target.matches("a, button, summary"))) return;
  // The space bar presses a button that Tab has reached. One too many must not press the next step.
  if (event.key === " " && event.target.matches("button:not(.primary), summary")) return;
  event.preventDefault();
  if (!group && command !== "undo") return;
  if (!event.repeat || MAY_REPEAT.includes(command)) run(command);
});
document.addEventListener("keyup", (event) => event.key === " " && event.target.matches(".primary") && event.preventDefault());

desk.addEventListener("click", ({ target, detail }) => {
  // The second click of a double click would land on the next group.
  const [button, crop] = [target.closest("[data-command]"), target.closest(".crop")];
  if (detail > 1 || !(button || crop)) return;
  if (!crop) return run(button.dataset.command);
  single = button || single === crop ? null : crop;
  if (button) judge([crop], button.dataset.command);
  show();
  desk.focus({ preventScroll: true });
});
for (const news of ["load", "error"]) desk.addEventListener(news, show, true);
addEventListener("resize", show);
addEventListener("focus", () => group && saver.flush());
addEventListener("pageshow", (event) => event.persisted && location.reload());

show();
desk.focus({ preventScroll: true });
