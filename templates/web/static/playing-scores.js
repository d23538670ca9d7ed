// A round's tables and their points (see playing/seating.html), which follow the combats and other windows.
// A score from paper is saved when its field is left.

import { announce, send } from "./base.js";
import { isCommand } from "./keys.js";
import { fitText } from "./stage.js";

const POLL_MILLISECONDS = 2000;
const RETRY_MILLISECONDS = 3000;
const UNREACHABLE = "Le programme ne répond pas. Relancez « jeux serve » sans fermer cette page.";

let seatings, form, fields, retry;
let queue = Promise.resolve();

const seenOf = (field) => field.form.elements[`seen-${field.dataset.pupil}`];
const isUnsaved = (field) => field.value.trim() !== seenOf(field).value;

function mount() {
  [seatings, form] = [document.querySelector(".seatings"), document.querySelector(".scores")];
  fields = [...(form?.querySelectorAll("[data-pupil]") ?? [])];
  if (form) showSaving();
}

/** Saves all that is typed, before its step is left. Returns false if that brings a problem, which has to be read. */
export async function saveScores() {
  if (!fields.some(isUnsaved)) return true;
  await save({ all: true });
  return form.querySelector("[role=alert]").hidden;
}

/** One request at a time. A score that is still being typed waits, unless `all` are asked for. */
function save({ all = false } = {}) {
  return (queue = queue.then(async () => {
    clearTimeout(retry);
    const unsaved = fields.filter((field) => isUnsaved(field) && (all || field !== document.activeElement || field.ariaInvalid));
    const sent = new Map(unsaved.map((field) => [field, field.value]));
    if (!sent.size) return;
    const reply = await send(form.action, unsaved.flatMap((field) => [field, seenOf(field)]).map(({ name, value }) => [name, value]));
    if (!unsaved[0].isConnected) return;
    if (reply.sheets) show(reply, sent);
    if (reply.replaced) announce([reply.replaced], "news", reply.change);
    if (reply.status === 0) retry = setTimeout(save, RETRY_MILLISECONDS, { all });
    const isOutdated = [...sent].every(([field, value]) => field.value !== value && isUnsaved(field));
    showProblems(reply.status === 0 ? [UNREACHABLE] : isOutdated ? [] : reply.problems);
  }));
}

/** What was read while a score was being saved may be older than it, and is dropped. */
async function follow() {
  const [asked, saving] = [seatings, queue];
  await saving;
  const response = asked && !document.hidden && (await fetch(asked.dataset.follow, { headers: { Accept: "application/json" } }).catch(() => null));
  const standing = response?.ok && (await response.json().catch(() => null));
  if (standing && asked === seatings && saving === queue) {
    if (standing.seating === asked.dataset.seating) show(standing, new Map());
    else if (!fields.some((field) => isUnsaved(field) || field === document.activeElement)) document.dispatchEvent(new Event("step-outdated"));
  }
  setTimeout(follow, POLL_MILLISECONDS);
}

function show({ sheets, combats }, sent) {
  for (const link of seatings.querySelectorAll("[data-table]")) {
    const html = combats[link.dataset.table] ?? "";
    if (link.innerHTML !== html) link.innerHTML = html;
  }
  for (const seat of seatings.querySelectorAll("[data-seat]")) {
    const [sheet, field] = [sheets[seat.dataset.seat], seat.querySelector("[data-pupil]")];
    if (!sheet) continue;
    seat.classList.toggle("winner", sheet.wins);
    seat.classList.toggle("fighting", sheet.is_fighting);
    if (field) showScore(field, sheet, sent.get(field));
    else seat.querySelector("[data-points]").textContent = sheet.points;
  }
  fitText();
}

/** What is stored takes the place of what was sent, or of what was not touched, and of nothing that is typed since. */
function showScore(field, sheet, sent) {
  const isSettled = sent === undefined ? !isUnsaved(field) : field.value === sent && !sheet.is_refused;
  if (isSettled && field.value !== sheet.score) {
    field.value = sheet.score;
    if (field === document.activeElement) field.select();
  }
  if (isSettled || (sent !== undefined && !sheet.is_refused)) seenOf(field).value = sheet.score;
  if (sent !== undefined) field.ariaInvalid = sheet.is_refused && field.value === sent ? "true" : null;
  field.placeholder = sheet.points;
}

function showProblems(problems) {
  const list = form.querySelector("[role=alert]");
  list.replaceChildren(...problems.map((text) => Object.assign(document.createElement("li"), { textContent: text })));
  list.hidden = !problems.length;
  showSaving();
}

function showSaving() {
  const isSaved = !fields.some(isUnsaved);
  Object.assign(form.querySelector("#saving"), { textContent: isSaved ? "✓ Tout est enregistré" : "Non enregistré", className: isSaved ? "" : "unsaved" });
}

/** Enter goes to the next pupil, or else from outside the fields to the first who has no score. */
function following(event) {
  if (fields.includes(event.target)) return fields[fields.indexOf(event.target) + 1];
  return isCommand(event) && event.target === document.body && (fields.find((field) => !field.value) ?? fields[0]);
}

document.addEventListener("input", ({ target }) => {
  if (!fields.includes(target)) return;
  target.ariaInvalid = null;
  if (fields.some((field) => field.ariaInvalid)) showSaving();
  else showProblems([]);
});
document.addEventListener("focusout", ({ target }) => fields.includes(target) && save());
document.addEventListener("submit", (event) => {
  if (event.target !== form) return;
  event.preventDefault();
  save({ all: true });
});
document.addEventListener("keydown", (event) => {
  const next = event.key === "Enter" && following(event);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
});

addEventListener("beforeunload", (event) => fields.some(isUnsaved) && event.preventDefault());
document.addEventListener("step-shown", mount);
mount();
setTimeout(follow, POLL_MILLISECONDS);
