// The composer's search of the bank, for one group's sheet. The buttons of its cards are the composer's to obey.

import { LOST } from "./base.js";

const TYPING_MS = 250;

/** Asks the program for a piece of the page. Never throws: a refusal or a lost connection comes back as `problems`. */
export async function load(address) {
  try {
    return await (await fetch(address, { headers: { Accept: "application/json" } })).json();
  } catch {
    return { problems: [LOST] };
  }
}

/** Presses the buttons Favorite and Jamais of the cards that have that flag. */
export function showFlags(place, flags) {
  for (const button of place.querySelectorAll(".opinions button")) {
    button.ariaPressed = flags[button.closest(".proposed").dataset.number] === button.dataset.do;
  }
}

export class Bank {
  /** Only the latest search is shown. */
  searches = 0;

  constructor(dialog, composer) {
    Object.assign(this, { dialog, composer, form: dialog.querySelector("form"), hits: dialog.querySelector("#hits") });
    this.form.addEventListener("input", ({ target }) => this.changed(target));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.search();
    });
    dialog.addEventListener("click", ({ target }) => {
      if (target.matches("[data-close]")) dialog.close();
      if (target.matches("[data-page]")) this.search(target.dataset.page, true);
      if (target.matches("[data-widen]")) this.widen(true);
    });
    dialog.addEventListener("close", () => {
      dialog.before(composer.toast);
      composer.hand(this.group)?.querySelector("[data-search]").focus();
    });
  }

  get group() {
    return this.dialog.dataset.group;
  }

  /** Opens on the round's topic, and on the group's age or else its level. */
  open(group) {
    const [level, age] = group.split("-").map(Number);
    const fields = this.form.elements;
    this.form.reset();
    fields.topic.value = this.composer.form.elements.topic.value;
    fields[age ? "age" : "level"].value = age || level;
    this.dialog.dataset.group = group;
    this.hits.className = `level-${level}`;
    this.hits.replaceChildren();
    this.composer.say("");
    this.dialog.append(this.composer.toast); // what lies under an open dialog can be neither heard nor clicked
    this.dialog.showModal();
    this.showState();
    this.search();
  }

  changed({ name, value }) {
    clearTimeout(this.typing);
    this.hits.ariaBusy = true;
    this.searches += 1;
    if (name === "words") this.typing = setTimeout(() => this.search(), TYPING_MS);
    else if (name === "flag" && value) this.widen();
    else {
      if (name === "age" && value) this.form.elements.level.value = "";
      this.search();
    }
  }

  widen(takesFocus = false) {
    for (const name of ["topic", "age", "level"]) this.form.elements[name].value = "";
    this.search(1, takesFocus);
  }

  async search(page = 1, takesFocus = false) {
    clearTimeout(this.typing);
    const rank = ++this.searches;
    const batch = this.composer.hand(this.group)?.dataset.batch ?? "";
    const fields = [...new FormData(this.form), ...this.composer.alsoFor, ["group", this.group], ["batch", batch], ["page", page]];
    this.hits.ariaBusy = true;
    const { html, problems } = await load(`${this.form.action}&${new URLSearchParams(fields)}`);
    if (rank !== this.searches) return;
    if (html) this.hits.innerHTML = html;
    else this.hits.replaceChildren(Object.assign(document.createElement("p"), { className: "notice problem", textContent: problems.join(" ") }));
    this.hits.ariaBusy = false;
    this.hits.scrollTop = 0;
    if (takesFocus) this.hits.querySelector(".found")?.focus();
    this.showState();
  }

  /** Gives each card the buttons that suit the sheet as it stands. */
  showState() {
    const hand = this.dialog.open && this.composer.hand(this.group);
    if (!hand) return;
    const [numbers, flags, focused] = [this.composer.numbers(this.group), this.composer.flags, document.activeElement];
    const bonuses = hand.querySelectorAll(".proposed.bonus").length;
    const isFull = { add: numbers.length - bonuses >= this.form.dataset.mostRiddles, bonus: bonuses >= this.form.dataset.mostBonus };
    const more = isFull.add ? " Elle est pleine : enlevez-en une pour en ajouter une autre." : "";
    this.dialog.querySelector("#bank-sheet").textContent = `La feuille « ${hand.dataset.name} » a ${hand.querySelector(".length").textContent}.${more}`;
    showFlags(this.hits, flags);
    for (const card of this.hits.querySelectorAll(".proposed")) {
      const [isPlaced, isBarred] = [numbers.includes(card.dataset.number), flags[card.dataset.number] === "never"];
      const [add, bonus, placed, remove] = card.querySelector(".tools").children;
      Object.assign(add, { hidden: isPlaced, disabled: isBarred || isFull.add });
      Object.assign(bonus, { hidden: isPlaced || isFull.bonus, disabled: isBarred });
      placed.hidden = remove.hidden = !isPlaced;
      if (card.contains(focused) && focused.hidden) (isPlaced ? remove : add).focus();
    }
  }
}
