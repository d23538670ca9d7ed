// One pupil's row of the grid. It holds what is shown, which may be ahead of what is saved.

const NAMES = { right: "juste", wrong: "faux", blank: "sans réponse", review: "à vérifier", "": "à corriger" };

export const verdictOf = (cell) => cell.dataset.verdict ?? "";
export const headerOf = (cell) => cell.closest("table").tHead.rows[0].cells[cell.cellIndex];

export function showVerdict(cell, verdict) {
  cell.dataset.verdict = verdict;
  cell.setAttribute("aria-label", NAMES[verdict]);
}

export class Sheet {
  constructor(row) {
    this.row = row;
    this.pupil = Number(row.dataset.pupil);
    this.rank = Number(row.dataset.rank);
    this.name = row.cells[0].textContent;
    this.cells = [...row.querySelectorAll("[data-riddle]")];
  }

  get absent() {
    return this.row.classList.contains("absent");
  }

  set absent(absent) {
    this.row.classList.toggle("absent", absent);
  }

  /** Finds the first riddle that needs a verdict. A bonus riddle does not. */
  get gap() {
    return this.cells.find((cell) => !verdictOf(cell) && !cell.classList.contains("bonus"));
  }

  get isWaiting() {
    return !this.absent && Boolean(this.gap);
  }

  /** Shows what is stored, except where `unsaved` notes will change it. Returns what was shown otherwise, in words. */
  update(stored, unsaved) {
    const changes = [];
    for (const cell of this.cells) {
      const { riddle } = cell.dataset;
      const verdict = stored.verdicts[riddle] ?? "";
      const isUnsaved = unsaved.some((note) => note.riddle === Number(riddle));
      cell.classList.toggle("unsaved", isUnsaved);
      if (isUnsaved || verdict === cell.dataset.verdict) continue;
      changes.push({ cell, words: `${this.name}, énigme ${riddle} : ${NAMES[verdict]}` });
      showVerdict(cell, verdict);
    }
    if (!unsaved.length && this.absent !== stored.absent) {
      this.absent = stored.absent;
      changes.push({ cell: this.row.cells[0], words: `${this.name} : ${stored.absent ? "absence" : "présence"}` });
    }
    this.#showTotals(stored);
    return changes;
  }

  #showTotals({ absent, verdicts, score, given, bonus, tokens }) {
    const marked = absent ? 0 : Object.keys(verdicts).length;
    this.row.querySelector(".score").textContent = absent ? "absent" : marked ? `${score}/${given}${bonus ? ` +${bonus}` : ""}` : "";
    for (const cell of this.row.querySelectorAll("[data-skill]")) cell.textContent = marked ? tokens[cell.dataset.skill] : "";
  }
}

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** Returns the best first: a whole first name, the start of one, the start of another word, then any part. */
export function sheetsCalled(typed, sheets) {
  const wanted = fold(typed);
  const likeness = (sheet) => [`^ ${wanted} `, `^ ${wanted}`, ` ${wanted}`, wanted].findIndex((part) => `^ ${fold(sheet.name)} `.includes(part));
  return wanted ? sheets.filter((sheet) => likeness(sheet) >= 0).sort((a, b) => likeness(a) - likeness(b)) : [];
}
