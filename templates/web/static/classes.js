// The list of pupils: each change is saved at once, one after the other.

import { send } from "./base.js";

const CHANGED = "Cet élève a été modifié dans une autre fenêtre. Voici sa fiche à jour : refaites votre changement.";
const ERASED = "Cet élève a été effacé dans une autre fenêtre.";

const { finality } = document.getElementById("eleves").dataset;
const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);
const setValue = (control, value) => (control[control.type === "checkbox" ? "checked" : "value"] = value);

class PupilRow {
  waiting = 0;
  saving = Promise.resolve();

  constructor(element) {
    this.element = element;
    this.controls = [...element.querySelectorAll("input:not([type=hidden]), select")];
    this.name = this.controls[0];
    this.seen = Object.fromEntries(this.controls.map((control) => [control.name, valueOf(control)]));
    element.addEventListener("change", ({ target }) => this.queue(target, valueOf(target)));
    element.querySelector(".absence [value=yes]").addEventListener("click", () => this.applyAbsence());
    element.querySelector(".absence [value=no]").addEventListener("click", () => this.closeQuestion({ text: "" }));
    // A name that could not be saved has not changed since, so Enter alone would not send it again.
    this.name.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" && this.name.getAttribute("aria-invalid") === "true") this.queue(this.name, this.name.value);
    });
  }

  get isUnsaved() {
    return this.waiting > 0 || this.name.value !== this.seen.name;
  }

  queue(control, value) {
    this.waiting += 1;
    this.status("…");
    this.saving = this.saving.then(() => this.save(control, value));
  }

  async save(control, value) {
    const seen = Object.entries(this.seen).map(([field, each]) => [`seen_${field}`, each]);
    const answer = await send(this.element.dataset.change, { ...this.seen, [control.name]: value, ...Object.fromEntries(seen) });
    this.waiting -= 1;
    const before = this.seen;
    this.seen = answer.pupil ?? this.seen;
    if (answer.status === 409) return this.overtaken(answer.pupil);
    const isSaved = answer.status === 200;
    // A name that is refused stays, to be put right. Any other control shows what is stored.
    if (valueOf(control) === value && (isSaved || control !== this.name)) setValue(control, this.seen[control.name]);
    // An age brings its level, and a level its age.
    for (const other of this.controls) {
      if (other !== control && valueOf(other) === before[other.name]) setValue(other, this.seen[other.name]);
    }
    if (control === this.name) control.setAttribute("aria-invalid", !isSaved);
    if (!isSaved || this.name.getAttribute("aria-invalid") !== "true") this.trouble(answer.problems.join(" "));
    if (answer.absence) this.showAbsence(answer.absence);
    if (!this.waiting) this.status(isSaved && !this.isUnsaved ? "✓ Enregistré" : "");
    this.showSeen();
  }

  /** Says what an absence means for the latest round. With an `address`, it asks, and a yes is sent there. */
  showAbsence({ text, address }) {
    const line = this.element.querySelector(".absence");
    this.yesAddress = address;
    line.hidden = !text;
    line.querySelector("span").textContent = text;
    line.querySelector(".actions").hidden = !address;
    line.querySelector(".notice").classList.toggle("warning", Boolean(address));
  }

  async applyAbsence() {
    const address = this.yesAddress;
    if (!address) return;
    this.yesAddress = null;
    const answer = await send(address, {});
    this.closeQuestion(answer.absence ?? { text: "" });
    this.trouble(answer.problems.join(" "));
  }

  closeQuestion(absence) {
    this.showAbsence(absence);
    this.element.querySelector("[name=absent]").focus();
  }

  overtaken(pupil) {
    this.showAbsence({ text: "" });
    for (const control of this.controls) {
      setValue(control, this.seen[control.name]);
      control.disabled = !pupil;
    }
    this.name.removeAttribute("aria-invalid");
    this.status("");
    this.trouble(pupil ? CHANGED : ERASED);
    this.showSeen();
  }

  showSeen() {
    const { name, level } = this.seen;
    this.element.className = `level-${level}`;
    this.element.querySelector("[name=seen_name]").value = name;
    this.element.querySelector("[data-confirm]").dataset.confirm = `Effacer ${name} et tous ses résultats, pour de bon ? ${finality}`;
    showAbsentees();
    document.dispatchEvent(new Event("pupilchange"));
  }

  status(text) {
    this.element.querySelector("[role=status]").textContent = text;
  }

  trouble(text) {
    this.element.querySelector(".trouble").hidden = !text;
    this.element.querySelector(".trouble p").textContent = text;
  }
}

function showAbsentees() {
  const line = document.getElementById("absentees");
  if (!line) return;
  const names = rows.filter((row) => row.seen.absent).map((row) => row.seen.name);
  line.hidden = !names.length;
  line.querySelector("b").textContent = names.join(", ");
}

const rows = [...document.querySelectorAll("[data-change]")].map((element) => new PupilRow(element));

addEventListener("beforeunload", (event) => rows.some((row) => row.isUnsaved) && event.preventDefault());
