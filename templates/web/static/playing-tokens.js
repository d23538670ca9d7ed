// The grids in which tokens are counted. Nothing is played until a grid is complete, so meanwhile the browser keeps
// what was typed, under the grid's `data-tokens`: through a click elsewhere, an undo or a reload.

const GRID = "[data-tokens]";
const inMemory = new Map();

const fieldsOf = (part) => [...part.querySelectorAll("input[data-stored]")];
const keyOf = (field) => `tokens ${field.closest(GRID).dataset.tokens} ${field.name}`;

function remember(field) {
  const draft = { typed: field.value, stored: field.dataset.stored };
  inMemory.set(keyOf(field), draft);
  try {
    localStorage.setItem(keyOf(field), JSON.stringify(draft));
  } catch {
    // Without storage it is still kept, until the page is left.
  }
}

function recall(field) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(field))) ?? inMemory.get(keyOf(field));
  } catch {
    return inMemory.get(keyOf(field));
  }
}

/** A count that comes from the program is newer than a draft: that of a combat, or of a sheet marked since. */
function restore(part) {
  for (const field of fieldsOf(part)) {
    const draft = recall(field);
    if (field.value !== field.dataset.stored) remember(field);
    else if (draft?.stored === field.dataset.stored) field.value = draft.typed;
  }
}

/** After the last field comes the first row that is still empty. Only when there is none is the grid sent. */
function following(field) {
  const grid = field.closest(GRID);
  const rows = [...grid.rows].map(fieldsOf).filter((row) => row.length);
  const fields = rows.flat();
  return fields[fields.indexOf(field) + 1] ?? rows.find((row) => row.every(({ value }) => !value.trim()))?.[0];
}

document.addEventListener("input", ({ target }) => target.closest(GRID) && remember(target));
document.addEventListener("keydown", (event) => {
  const next = event.key === "Enter" && event.target.closest(GRID) && following(event.target);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
});
document.addEventListener("board-drawn", ({ target }) => restore(target));
restore(document);
