// The card, the proof's status and the faults follow what is typed.

import { announce, send } from "./base.js";
import { oneAtATime } from "./pacing.js";

const form = document.getElementById("riddle");
const fields = form.elements;
const easel = form.querySelector(".easel");
const wasRefused = "unsaved" in form.dataset;
const typed = () => String(new URLSearchParams(new FormData(form)));
const atFirst = typed();
let isLeaving = false;
let wasLost = false;

const refresh = oneAtATime(async () => {
  const asked = typed();
  const preview = await send(form.dataset.preview, asked);
  if (asked !== typed()) return;
  easel.ariaBusy = false;
  if (wasLost || !preview.card) announce(preview.problems);
  wasLost = !preview.card;
  if (wasLost) return;
  Object.assign(document.getElementById("card"), { src: preview.card, alt: `La carte : ${preview.text}`, hidden: false });
  showFaults(preview);
  showStatus(preview);
});

function showFaults({ faults, warnings }) {
  const note = (className) => (textContent) => Object.assign(document.createElement("p"), { className, textContent });
  for (const place of form.querySelectorAll("[data-said]")) {
    const name = place.dataset.said;
    const control = form.querySelector(`.field #${name}`);
    // A field that is still to be filled in is no fault, until the teacher tries to save.
    const own = (control?.value.trim() === "" && !wasRefused ? null : faults[name]) ?? [];
    place.replaceChildren(...own.map(note("fault")), ...(warnings[name] ?? []).map(note("caution")));
    control?.setAttribute("aria-invalid", own.length > 0);
  }
  if (!Object.keys(faults).length) document.getElementById("refused")?.style.setProperty("visibility", "hidden");
}

function showStatus({ proof, disproof }) {
  for (const line of easel.querySelectorAll("[data-status]")) {
    const about = line.querySelector("span");
    const text = disproof || about.dataset.about;
    line.hidden = line.dataset.status !== proof;
    if (about.textContent !== text) about.textContent = text;
  }
  // The field may be out of sight, and « Prouvée » alone would say that all is well.
  const other = [...form.querySelectorAll(".fault")].find((fault) => fault.textContent !== disproof);
  Object.assign(document.getElementById("elsewhere"), { hidden: !other || Boolean(disproof), textContent: other?.textContent ?? "" });
}

function follow(wait) {
  document.getElementById("about-answer").textContent = fields.kind.selectedOptions[0].dataset.about;
  for (const button of form.querySelectorAll("[data-picture]")) button.ariaPressed = button.dataset.picture === fields.picture.value;
  easel.ariaBusy = true;
  refresh(wait);
}

const isUnsaved = () => wasRefused || typed() !== atFirst;

function fillWithExample() {
  const hasWork = fields.text.value.trim() || isUnsaved();
  if (hasWork && !confirm("Remplacer ce que vous avez écrit par l’exemple ?")) return;
  for (const [name, value] of Object.entries(JSON.parse(form.dataset.exampleFields))) fields[name].value = value;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step], [data-picture], [data-example]");
  if (!button) return;
  const { step, picture } = button.dataset;
  if (step) button.parentElement.querySelector("input").stepUp(Number(step));
  else if (picture) fields.picture.value = fields.picture.value === picture ? "" : picture;
  else fillWithExample();
  follow(150);
});

form.addEventListener("input", () => {
  isLeaving = false;
  follow();
});
form.addEventListener("submit", () => {
  isLeaving = true;
  easel.ariaBusy = true;
});
addEventListener("beforeunload", (event) => {
  if (isUnsaved() && !isLeaving) event.preventDefault();
});
follow(0);
