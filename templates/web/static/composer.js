// The composer: each change goes to the program, one after the other, which answers with the round's new cards.

import { send } from "./base.js";
import { Bank, load, showFlags } from "./composer-bank.js";

const TOAST_MS = 12_000;
const PRINT_CHOICES = "input[name]:is([type=checkbox], [type=radio])";
const SAID = {
  swap: (number, other) => `L’énigme ${other} remplace la ${number}.`,
  add: (number) => `L’énigme ${number} est ajoutée.`,
  bonus: (number) => `L’énigme ${number} est ajoutée en bonus.`,
  remove: (number) => `L’énigme ${number} est enlevée.`,
  move: (number) => `L’énigme ${number} est déplacée.`,
  favourite: (number) => `L’énigme ${number} est parmi vos favorites.`,
  never: (number) => `L’énigme ${number} ne sera plus jamais proposée.`,
  unflag: (number) => `L’énigme ${number} redevient une énigme comme les autres.`,
  deal: () => "Voici de nouvelles énigmes.",
  reset: () => "Voici la manche proposée.",
  undo: () => "La retouche est annulée.",
};

class Composer {
  waiting = 0;
  /** It ends with whether the last change was made. */
  work = Promise.resolve(true);
  /** The fields that take back each change, the latest last. */
  history = [];

  constructor(form) {
    this.form = form;
    this.toast = document.getElementById("toast");
    this.bank = new Bank(document.getElementById("bank"), this);
    document.addEventListener("click", ({ target }) => this.obey(target.closest("[data-do], [data-search]")));
    document.addEventListener("pupilchange", () => this.refresh());
    form.addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z") this.queue(() => this.undo());
    });
    form.addEventListener("change", ({ target }) => this.changed(target));
    addEventListener("submit", (event) => this.holdPrint(event), true);
    this.allowDragging();
    this.restoreChoices();
    this.showTicks();
    if ("awaited" in this.cards.dataset || this.form.querySelector("[name=also]:checked")) this.refresh();
    else this.showState();
  }

  get cards() {
    return document.getElementById("composition");
  }

  get flags() {
    return JSON.parse(this.cards.dataset.flags ?? "{}");
  }

  /** The fields that name the other classes that are ticked. */
  get alsoFor() {
    return new URLSearchParams(new FormData(this.form).getAll("also").map((code) => ["also", code]));
  }

  /** The tab keeps the choices for the print under this name, which is that of one class's next round. */
  get choicesKey() {
    return `${this.form.dataset.edit} ${this.form.elements.after.value}`;
  }

  keepChoices() {
    const ticked = [...this.form.querySelectorAll(`${PRINT_CHOICES}:checked`)].map(({ name, value }) => `${name}=${value}`);
    try {
      sessionStorage.setItem(this.choicesKey, JSON.stringify(ticked));
    } catch {} // a browser that stores nothing forgets them at a reload
  }

  restoreChoices() {
    let ticked = null;
    try {
      ticked = JSON.parse(sessionStorage.getItem(this.choicesKey));
    } catch {} // the page's own choices stand
    if (!ticked) return;
    for (const choice of this.form.querySelectorAll(PRINT_CHOICES)) {
      choice.checked = ticked.includes(`${choice.name}=${choice.value}`);
      if (choice.checked && choice.closest("details")) choice.closest("details").open = true;
    }
  }

  hand(group) {
    return this.cards.querySelector(`[data-group="${group}"]`);
  }

  /** The cards of a group's sheet, in order. */
  sheet(group) {
    return [...(this.hand(group)?.querySelectorAll(".proposed") ?? [])];
  }

  numbers(group) {
    return this.sheet(group).map((card) => card.dataset.number);
  }

  queue(step) {
    this.waiting += 1;
    this.form.ariaBusy = true;
    this.work = this.work.then(step).finally(() => {
      this.waiting -= 1;
      this.form.ariaBusy = this.waiting > 0;
      if (!this.waiting) this.showState();
    });
  }

  /** Asks for the same round again, since the class may have changed. */
  refresh() {
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    this.queue(async () => {
      this.isRefreshQueued = false;
      const { html, problems } = await load(`${this.form.dataset.cards}&${this.cards.dataset.fields}&${this.alsoFor}`);
      if (html) this.cards.outerHTML = html;
      else if ("awaited" in this.cards.dataset) this.showNoCards(problems);
      return true;
    });
  }

  showNoCards(problems) {
    this.cards.querySelector(".proposals")?.remove();
    Object.assign(this.cards.querySelector("p"), { className: "notice warning", textContent: problems.join(" ") });
  }

  changed(control) {
    if (control.matches("[data-all]")) this.form.querySelectorAll("[name=also]").forEach((tick) => (tick.checked = control.checked));
    if (control.matches("[data-deals]")) this.queue(() => this.deal());
    else this.keepChoices();
    if (control.matches("[data-all], [name=also]")) this.refresh();
    this.showTicks();
  }

  showTicks() {
    const all = this.form.querySelector("[data-all]");
    if (all) all.checked = !this.form.querySelector("[name=also]:not(:checked)");
  }

  /** Deals again, unless the cards already suit the choices, as after several quick presses of an arrow. */
  deal() {
    const fields = new URLSearchParams(this.cards.dataset.fields);
    const isNew = [...this.form.querySelectorAll("[data-deals]")].some(({ name, value }) => value !== (fields.get(name) ?? ""));
    return isNew ? this.change({ do: "deal" }, SAID.deal) : true;
  }

  obey(button) {
    if (!button) return;
    const group = button.closest("[data-group]")?.dataset.group;
    if ("search" in button.dataset) return this.bank.open(group);
    const action = button.dataset.do;
    if (action === "undo") return this.queue(() => this.undo());
    if (action === "reset") return this.queue(() => this.change({ do: action }, SAID.reset).finally(() => this.form.elements.topic.focus()));
    const { number } = button.closest(".proposed").dataset;
    this.queue(() => this.edit(action, group, number, this.cards.contains(document.activeElement)));
  }

  async edit(action, group, number, keepsFocus, to = null) {
    const numbers = this.numbers(group);
    const place = numbers.indexOf(number);
    const step = { earlier: -1, later: 1 }[action];
    let isMade;
    if (action === "favourite" || action === "never") {
      const flag = this.flags[number] === action ? "" : action;
      isMade = await this.change({ do: "flag", number, flag }, () => SAID[flag || "unflag"](number), { number, flag: this.flags[number] ?? "" });
    } else {
      const command = { do: step ? "move" : action, group, number, to: to ?? numbers[place + step] ?? "" };
      const isOvertaken = place < 0 !== (action === "add" || action === "bonus"); // as is the second of a double click
      if (isOvertaken || (step && !command.to)) return true;
      isMade = await this.change(command, () => SAID[command.do](number, this.numbers(group)[place]));
    }
    if (isMade && keepsFocus) this.focus(group, number, place, action);
    return isMade;
  }

  /** Focuses the same button of that riddle, or of the one that has its place. */
  focus(group, number, place, action) {
    const sheet = this.sheet(group);
    const card = sheet.find((each) => each.dataset.number === number) ?? sheet[place] ?? sheet.at(-1);
    const opposite = { earlier: "later", later: "earlier" }[action];
    (card?.querySelector(`[data-do=${action}]:enabled`) ?? card?.querySelector(`[data-do=${opposite ?? "swap"}]`))?.focus();
  }

  async change(command, words, flagBefore = {}) {
    const [fields, back] = [new URLSearchParams(new FormData(this.form)), new URLSearchParams(this.cards.dataset.fields)];
    if (command.do !== "deal") this.form.querySelectorAll("[data-deals]").forEach(({ name }) => fields.set(name, back.get(name) ?? ""));
    Object.entries(command).forEach((field) => fields.set(...field));
    Object.entries({ do: "undo", ...flagBefore }).forEach((field) => back.set(...field));
    if (!(await this.post(fields))) return false;
    this.history.push(back);
    this.say(words());
    return true;
  }

  async undo() {
    if (!this.history.length) return true;
    if (!(await this.post(this.history.at(-1)))) return false;
    this.history.pop();
    this.say(SAID.undo());
    if (!this.bank.dialog.open && !document.activeElement.matches("button:not([hidden]), select, input")) this.form.elements.topic.focus({ preventScroll: true });
    return true;
  }

  /** Shows the cards that these fields give, and puts them in the address. A preview of the former ones goes. */
  async post(fields) {
    const { html, status, problems } = await send(this.form.dataset.edit, [...[...fields].filter(([name]) => name !== "also"), ...this.alsoFor]);
    if (status === 409) location.assign(this.form.dataset.page);
    if (!html) {
      this.say(problems.join(" "), true);
      return false;
    }
    const before = new Set([...this.cards.querySelectorAll(".proposed")].map((card) => card.dataset.number));
    this.cards.outerHTML = html;
    this.cards.querySelectorAll(".proposed").forEach((card) => card.classList.toggle("fresh", !before.has(card.dataset.number)));
    showFlags(this.cards, this.flags);
    history.replaceState(null, "", `${this.form.dataset.page}&${this.cards.dataset.fields}`);
    document.querySelectorAll("[data-preview], #manche > [role=alert]").forEach((each) => each.remove());
    return true;
  }

  showState() {
    const fields = new URLSearchParams(this.cards.dataset.fields);
    for (const select of this.form.querySelectorAll("[data-deals]")) {
      select.value = fields.get(select.name) ?? "";
      if (select.selectedIndex < 0) select.selectedIndex = 0;
    }
    this.form.querySelector("[data-do=reset]").hidden = "isDefault" in this.cards.dataset;
    showFlags(this.cards, this.flags);
    this.bank.showState();
  }

  say(text, isRefusal = false) {
    this.toast.classList.toggle("refused", isRefusal);
    this.toast.querySelector("span").textContent = text;
    this.toast.querySelector("button").hidden = isRefusal || !text || !this.history.length;
    clearTimeout(this.fading);
    if (text) this.fading = setTimeout(() => this.say(this.toast.matches(":hover, :focus-within") ? text : "", isRefusal), TOAST_MS);
  }

  /** A print that is asked for while the cards are changing waits for them, and is dropped if the change is refused. */
  async holdPrint(event) {
    if (event.target !== this.form || !this.waiting) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.isPrintHeld) return;
    this.isPrintHeld = true;
    const isMade = await this.work;
    await new Promise((wake) => setTimeout(wake));
    this.isPrintHeld = false;
    if (isMade) this.form.requestSubmit(event.submitter);
  }

  allowDragging() {
    let dragged = null;
    const targetOf = ({ target }) => (dragged?.parentElement?.contains(target) ? target.closest(".proposed") : null);
    const aim = (card) => this.cards.querySelectorAll(".proposed").forEach((each) => each.classList.toggle("target", each === card));
    this.form.addEventListener("dragstart", (event) => {
      dragged = event.target.matches?.(".proposed-top") ? event.target.parentElement : null;
      if (dragged) event.dataTransfer.setDragImage(dragged, event.offsetX, event.offsetY);
    });
    this.form.addEventListener("dragover", (event) => {
      aim(targetOf(event));
      if (targetOf(event)) event.preventDefault();
    });
    this.form.addEventListener("dragend", () => aim((dragged = null)));
    this.form.addEventListener("drop", (event) => {
      const [card, target] = [dragged, targetOf(event)];
      if (!target || target === card) return;
      const { group } = card.closest("[data-group]").dataset;
      this.queue(() => this.edit("move", group, card.dataset.number, false, target.dataset.number));
    });
  }
}

const form = document.getElementById("composer");
if (form) new Composer(form);
