// The scores of the combats on paper. Each is saved when its field is left, and a link waits for that.

import { announce, send } from "./base.js";

const RETRY_MILLISECONDS = 3000;
const UNREACHABLE = "Le programme ne répond pas. Relancez « jeux serve » sans fermer cette page.";

const form = document.querySelector(".scores");
const fields = [...form.querySelectorAll("[data-pupil]")];
const seenOf = (field) => form.elements[`seen-${field.dataset.pupil}`];
const isUnsaved = (field) => field.value.trim() !== seenOf(field).value;
let queue = Promise.resolve();
let retry;

/** One request at a time. A score that is still being typed waits, unless `all` are asked for. */
function save({ all = false } = {}) {
  return (queue = queue.then(async () => {
    clearTimeout(retry);
    const unsaved = fields.filter((field) => isUnsaved(field) && (all || field !== document.activeElement || field.ariaInvalid));
    const sent = new Map(unsaved.map((field) => [field, field.value]));
    if (!sent.size) return;
    const reply = await send(form.action, unsaved.flatMap((field) => [field, seenOf(field)]).map(({ name, value }) => [name, value]));
    if (reply.sheets) fields.forEach((field) => show(field, reply.sheets[field.dataset.pupil], sent.get(field)));
    if (reply.replaced) announce([reply.replaced], "news", reply.change);
    if (reply.status === 0) retry = setTimeout(save, RETRY_MILLISECONDS, { all });
    const isOutdated = [...sent].every(([field, value]) => field.value !== value && isUnsaved(field));
    showProblems(reply.status === 0 ? [UNREACHABLE] : isOutdated ? [] : reply.problems);
  }));
}

/** What is stored takes the place of what was sent, or of what was not touched, and of nothing that is typed since. */
function show(field, sheet, sent) {
  if (!sheet) return;
  const isSettled = sent === undefined ? !isUnsaved(field) : field.value === sent && !sheet.is_refused;
  if (isSettled && field.value !== sheet.score) field.value = sheet.score;
  if (isSettled || (sent !== undefined && !sheet.is_refused)) seenOf(field).value = sheet.score;
  field.ariaInvalid = sheet.is_refused && field.value === sent ? "true" : null;
  field.closest("label").classList.toggle("winner", sheet.wins);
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

form.addEventListener("input", ({ target }) => {
  target.ariaInvalid = null;
  if (fields.some((field) => field.ariaInvalid)) showSaving();
  else showProblems([]);
});
form.addEventListener("focusout", () => save());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save({ all: true });
});
form.addEventListener("keydown", (event) => {
  const next = event.key === "Enter" && fields.includes(event.target) && fields[fields.indexOf(event.target) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !fields.some(isUnsaved) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await save({ all: true });
  if (form.querySelector("[role=alert]").hidden) location.assign(link.href);
});
document.addEventListener("submit", async (event) => {
  if (event.target === form || !fields.some(isUnsaved)) return;
  event.preventDefault();
  await save({ all: true });
  if (form.querySelector("[role=alert]").hidden && event.target.isConnected) event.target.submit();
});
addEventListener("beforeunload", (event) => fields.some(isUnsaved) && event.preventDefault());
showSaving();
