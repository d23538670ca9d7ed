// Saves the grid's notes in order. Those that are typed during a request go together in the next one.

import { send } from "./base.js";

const RETRY_MS = 3000;
const UNREACHABLE = "Le programme ne répond pas. Relancez « jeux serve » sans fermer cette page.";

export class Saver {
  /** Notes stay here until the program says that it has read them. */
  unsaved = [];
  failure = "";
  #isSending = false;
  #retry;

  /** `onChange` gets the sheets as they are stored, when there is news of them. */
  constructor(address, onChange) {
    Object.assign(this, { address, onChange });
    addEventListener("beforeunload", (event) => this.unsaved.length && event.preventDefault());
  }

  add(note) {
    this.unsaved.push(note);
    this.flush();
  }

  /** With nothing to save, it fetches what other windows have saved. */
  async flush() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#retry);
    const count = this.unsaved.length;
    const { status, sheets, problems } = await send(this.address, { notes: JSON.stringify(this.unsaved) });
    this.#isSending = false;
    if (sheets) this.unsaved.splice(0, count);
    this.failure = sheets ? "" : status ? problems.join(" ") : UNREACHABLE;
    this.onChange(sheets);
    if (!sheets) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
    else if (this.unsaved.length) this.flush();
  }
}
