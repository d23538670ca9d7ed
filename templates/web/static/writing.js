// The card, the proof's status and the faults follow what is typed.

import { announce, send } from "./base.js";
import { oneAtATime } from "./pacing.js";
import { offerNumbers } from "./writing-numbers.js";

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
  showQuestions(preview);
  showStatus(preview);
  showDraws(preview);
  document.getElementById("look").hidden = !preview.needsALook;
});

function showQuestions({ questions }) {
  for (const { at, about, options } of questions) {
    const row = Object.assign(document.createElement("div"), { className: "actions question" });
    const asked = fields[about].value;
    for (const [textContent, text] of options) {
      const button = row.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent }));
      button.addEventListener("click", () => {
        if (fields[about].value === asked) fields[about].value = text;
        fields[about].focus();
        row.remove();
        follow(0);
      });
    }
    document.getElementById(`said-${at}`).append(row);
  }
}

function showDraws({ draws }) {
  const panel = document.getElementById("draws");
  panel.hidden = document.getElementById("to-draws").hidden = !draws.length;
  panel.querySelector("ol").replaceChildren(...draws.map((draw) => {
    const item = panel.querySelector("template").content.cloneNode(true);
    Object.assign(item.querySelector("img"), { src: draw.card, alt: draw.text });
    for (const part of item.querySelectorAll("[data-part]")) part.textContent = draw[part.dataset.part];
    return item;
  }));
}

function setFigure(figure, photo = "") {
  fields.figure.value = figure;
  fields.photo.value = photo;
  fields.checked.checked = false;
  if (figure === "none" || document.getElementById("figure").dataset.drawn) fields.description.value = "";
  delete document.getElementById("figure").dataset.drawn;
  follow(0);
}

async function takePicture({ target }) {
  const [file] = target.files;
  if (!file) return;
  const body = new FormData();
  body.append("file", file);
  const most = Number(target.dataset.most);
  easel.ariaBusy = true;
  const { photo, problems } = file.size < most - 2 ** 16 ? await send(target.dataset.address, body) : { problems: [`Cette image dépasse ${most / 2 ** 20} Mio.`] };
  target.value = "";
  easel.ariaBusy = false;
  Object.assign(document.getElementById("picture-refused"), { hidden: Boolean(photo), textContent: problems.join(" ") });
  if (!photo) return;
  setFigure("new", photo);
  fields.description.focus();
  fields.description.select();
}

function showFaults({ faults, warnings }) {
  const note = (className) => (textContent) => Object.assign(document.createElement("p"), { className, textContent });
  for (const place of form.querySelectorAll("[data-said]")) {
    const name = place.dataset.said;
    const control = form.querySelector(`.field #${name}`);
    // A field that is still to be filled in is no fault, until the teacher tries to save.
    const isBlank = name === "choices" ? !fields.right.value : name !== "description" && control?.value.trim() === "";
    const own = (isBlank && !wasRefused ? null : faults[name]) ?? [];
    place.replaceChildren(...own.map(note("fault")), ...(warnings[name] ?? []).map(note("caution")));
    control?.setAttribute("aria-invalid", own.length > 0);
  }
  if (!Object.keys(faults).length) document.getElementById("refused")?.style.setProperty("visibility", "hidden");
}

function showStatus({ proof, disproof, faults }) {
  const status = faults.checked && proof === "unfinished" ? "unchecked" : proof;
  for (const line of easel.querySelectorAll("[data-status]")) {
    const about = line.querySelector("span");
    const text = disproof || about.dataset.about;
    line.hidden = line.dataset.status !== status;
    if (about.textContent !== text) about.textContent = text;
  }
  // The field may be out of sight, and « Prouvée » alone would say that all is well.
  const other = [...form.querySelectorAll(".said .fault")].find((fault) => fault.textContent !== disproof);
  Object.assign(document.getElementById("elsewhere"), { hidden: !other || Boolean(disproof) || Boolean(other.closest("#look")), textContent: other?.textContent ?? "" });
}

function follow(wait) {
  Object.assign(form.dataset, { kind: fields.kind.value, figure: fields.figure.value });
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

document.getElementById("picture-file").addEventListener("change", takePicture);
document.getElementById("choose-picture").addEventListener("click", () => document.getElementById("picture-file").click());
document.getElementById("remove-picture").addEventListener("click", () => setFigure("none"));
offerNumbers(form);

form.addEventListener("input", ({ target }) => {
  isLeaving = false;
  if (/^(text|unit|choice_.|\w+-.+)$/.test(target.name)) fields.checked.checked = false;
  // An age has one level, but for the two that start at 14.
  const level = target.name === "youngest" && target.value && (target.value < 12 ? 1 : target.value < 14 ? 2 : Math.max(3, fields.level.value));
  if (level) fields.level.value = level;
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
