// The grid: a cursor, and one keystroke for each verdict.

import { isCommand } from "./keys.js";
import { commandOf, MAY_REPEAT } from "./marking-keys.js";
import { Saver } from "./marking-saver.js";
import { headerOf, Sheet, sheetsCalled, showVerdict, verdictOf } from "./marking-sheet.js";

const OWN_KEYS = { a: "absent", delete: "clear", n: "search", "/": "search" };
const SCROLLING_KEYS = [" ", "ArrowUp", "ArrowDown"];
const BARS = ["top", "pad"];
const PAUSED = "En pause. Pour reprendre :\nÉchap, ou un clic sur une case.";

const part = (id) => document.getElementById(id);
const counted = (count, one, many) => `${count} ${count < 2 ? one : many}`;
const desk = part("desk");
const search = part("search");
const saver = new Saver(desk.dataset.save, hear);

let sheets = [...desk.querySelectorAll("[data-pupil]")].map((row) => new Sheet(row));
/** This is null when the pile is done, so that one keystroke too many overwrites nothing. */
let cursor = null;
let lastCell = sheets[0]?.cells[0];
/** An Enter that is typed out of habit, just after the cursor has moved on by itself, must not skip a pupil. */
let hasJustMovedOn = false;
/** The cursor has been out of sight since it last moved: keystrokes that scroll go on doing so when it is back. */
let isScrolling = false;
let history = [];
let found = [];
let missedTimer;

const sheetOf = (cell) => sheets.find((sheet) => sheet.row === cell.parentElement);

/** Returns whether the cell is neither off the screen, nor under a bar that stays in view. */
function isInSight() {
  const cell = cursor ?? lastCell;
  const { x, y, width, height } = cell?.getBoundingClientRect() ?? {};
  return Boolean(cell) && document.elementFromPoint(x + width / 2, y + height / 2) === cell;
}

/** Keystrokes mark only while the teacher works in the grid, and sees the cell. */
const isListening = () => desk.contains(document.activeElement) && isInSight();

const COMMANDS = {
  right: () => judge("right"),
  wrong: () => judge("wrong"),
  blank: () => judge("blank"),
  clear: () => cursor && (remember(), mark(cursor, "")),
  absent: toggleAbsence,
  next: () => hasJustMovedOn || nextSheet(),
  undo,
  search: () => search.focus(),
  left: () => step(-1),
  forward: () => step(1),
  up: () => climb(-1),
  down: () => climb(1),
};

function run(command) {
  const before = cursor;
  COMMANDS[command]();
  hasJustMovedOn = ["right", "wrong", "blank", "absent"].includes(command) && before?.parentElement !== cursor?.parentElement;
  show({ focus: command !== "search" });
}

function judge(verdict) {
  if (!cursor) return;
  const sheet = sheetOf(cursor);
  remember();
  mark(cursor, verdict);
  const following = sheet.cells[sheet.cells.indexOf(cursor) + 1];
  if (following) cursor = following;
  else nextSheet();
}

function toggleAbsence() {
  if (!cursor) return;
  const sheet = sheetOf(cursor);
  remember();
  attend(sheet, !sheet.absent);
  if (sheet.absent) nextSheet();
}

function remember() {
  history.push({ cell: cursor, verdict: verdictOf(cursor), absent: sheetOf(cursor).absent });
}

function undo() {
  if (!history.length) return;
  const { cell, verdict, absent } = history.pop();
  cursor = cell;
  mark(cell, verdict);
  attend(sheetOf(cell), absent);
}

function mark(cell, verdict) {
  const [sheet, seen] = [sheetOf(cell), verdictOf(cell)];
  if (verdict) attend(sheet, false);
  if (verdict === seen) return;
  showVerdict(cell, verdict);
  cell.classList.add("unsaved");
  cell.classList.remove("overtaken");
  saver.add({ pupil: sheet.pupil, hand: Number(sheet.row.dataset.hand), riddle: Number(cell.dataset.riddle), verdict, seen });
  part("slips")?.remove();
}

function attend(sheet, absent) {
  if (sheet.absent === absent) return;
  sheet.absent = absent;
  saver.add({ pupil: sheet.pupil, absent });
  part("slips")?.remove();
}

/** Returns the next sheet that waits to be marked, going round the printed pile, in which levels may mix. */
function nextSheet() {
  const pile = [...sheets].sort((a, b) => a.rank - b.rank);
  const after = cursor ? pile.indexOf(sheetOf(cursor)) + 1 : 0;
  lastCell = cursor ?? lastCell;
  cursor = [...pile.slice(after), ...pile.slice(0, after)].find((sheet) => sheet.isWaiting)?.gap ?? null;
}

function step(by) {
  const cells = sheets.flatMap((sheet) => sheet.cells);
  cursor = cursor ? (cells[cells.indexOf(cursor) + by] ?? cursor) : lastCell;
}

function climb(by) {
  const cells = cursor && sheets[sheets.indexOf(sheetOf(cursor)) + by]?.cells;
  cursor = cells?.findLast((cell) => cell.cellIndex <= cursor.cellIndex) ?? cursor ?? lastCell;
}

function goTo(cell, { focus }) {
  cursor = cell;
  hasJustMovedOn = false;
  show({ focus, scroll: true });
}

function show({ focus = false, scroll = focus } = {}) {
  lastCell = cursor ?? lastCell;
  desk.querySelectorAll(".current").forEach((each) => each.classList.remove("current"));
  desk.querySelectorAll("td[tabindex='0']").forEach((cell) => (cell.tabIndex = -1));
  if (lastCell) lastCell.tabIndex = 0;
  if (cursor) [cursor, cursor.parentElement, headerOf(cursor)].forEach((each) => each.classList.add("current"));
  showSaving();
  if (focus) (cursor ?? desk).focus({ preventScroll: true });
  if (scroll) lastCell?.scrollIntoView({ block: "nearest" });
  if (scroll) isScrolling = false;
  showPrompt();
}

function showPrompt() {
  const present = sheets.filter((sheet) => !sheet.absent);
  const marked = present.filter((sheet) => !sheet.isWaiting).length;
  part("tally").textContent = `${counted(marked, "feuille corrigée", "feuilles corrigées")} sur ${present.length}`;
  const hasReviews = present.some((sheet) => sheet.cells.some((cell) => verdictOf(cell) === "review"));
  const header = cursor && headerOf(cursor);
  const typed = cursor?.title ? `\n${cursor.dataset.crop ? "Lu" : "A écrit"} : ${cursor.title}` : "";
  const key = document.createElement("span");
  if (header) key.append(header.querySelector("template").content.cloneNode(true));
  part("prompt").className = `prompt ${cursor?.closest("table").classList[1] ?? ""}`;
  part("prompt-pupil").textContent = cursor ? sheetOf(cursor).name : marked < present.length ? "Entrée pour continuer" : hasReviews ? "Il reste des doutes" : "Tout est corrigé !";
  const hint = header ? header.dataset.title + typed : "Pour changer un verdict : les flèches, ou un clic sur sa case.";
  part("prompt-riddle").textContent = isListening() ? hint : PAUSED;
  part("prompt").classList.toggle("paused", !isListening());
  part("prompt-key").replaceChildren(...(header ? [key] : []));
  part("prompt-key").classList.toggle("long", key.textContent.length > 18);
  showCrop(cursor?.dataset.crop);
}

/** A new element, since an old one would show the last pupil's answer while this one loads. */
function showCrop(address) {
  const frame = part("prompt-crop");
  if (!frame || frame.firstChild?.getAttribute("src") === address) return;
  frame.replaceChildren(...(address ? [Object.assign(new Image(), { src: address, alt: "Ce que l’élève a écrit" })] : []));
}

function showSaving() {
  const { failure, unsaved } = saver;
  const waiting = counted(unsaved.length, "touche n’est pas enregistrée", "touches ne sont pas enregistrées");
  desk.classList.toggle("failing", Boolean(failure));
  part("saving").textContent = !unsaved.length ? "✓ Tout est enregistré" : failure ? "Non enregistré" : "Enregistrement…";
  say("failure", failure && (unsaved.length ? `${waiting}. ${failure}` : failure));
}

function say(id, text) {
  const words = part(id).firstElementChild;
  part(id).hidden = !text;
  if (words.textContent !== text) words.textContent = text;
}

/** Whatever is stored and differs from what is shown was changed elsewhere. */
function hear(stored) {
  const wasListening = isListening();
  if (stored) {
    const changes = [...dropErased(stored), ...update(stored)];
    changes.forEach(({ cell }) => cell.classList.add("overtaken"));
    history = history.filter((past) => !changes.some(({ cell }) => cell.parentElement === past.cell.parentElement));
    const listed = changes.slice(0, 3).map(({ words }) => words).join(" ; ") + (changes.length > 3 ? "…" : ".");
    if (changes.length) say("overtaken", `Modifié dans une autre fenêtre, et gardé ainsi : ${listed}`);
    clearTimeout(missedTimer);
    missedTimer = setTimeout(refreshMissed, 700);
  }
  show();
  // A notice may have moved the cursor out of sight, and the next keystroke may come before the next frame.
  if (wasListening && !isListening()) {
    BARS.forEach(measure);
    show({ scroll: true });
  }
}

/** Tells the style sheet the height of a bar that stays in view. Returns whether it has changed. */
function measure(bar) {
  const [before, height] = [desk.style.getPropertyValue(`--${bar}`), `${desk.querySelector(`.${bar}`).offsetHeight}px`];
  desk.style.setProperty(`--${bar}`, height);
  return height !== before;
}

function update(stored) {
  return sheets.flatMap((sheet) => sheet.update(stored[sheet.pupil], saver.unsaved.filter((note) => note.pupil === sheet.pupil)));
}

function dropErased(stored) {
  const erased = sheets.filter((sheet) => !stored[sheet.pupil]);
  sheets = sheets.filter((sheet) => stored[sheet.pupil]);
  erased.forEach((sheet) => sheet.row.remove());
  if (!lastCell?.isConnected) [cursor, lastCell] = [null, sheets[0]?.cells[0]];
  return erased.map((sheet) => ({ cell: sheet.cells[0], words: `${sheet.name} n’est plus dans la classe` }));
}

async function refreshMissed() {
  const missed = part("missed");
  const html = await fetch(missed.dataset.address).then((answer) => answer.ok && answer.text()).catch(() => null);
  if (html && !missed.contains(document.activeElement)) missed.innerHTML = html;
}

function showFound() {
  const others = found.slice(1, 4).map((sheet) => sheet.name).join(", ");
  const isUnknown = Boolean(search.value) && !found.length;
  search.setAttribute("aria-invalid", isUnknown);
  part("found").textContent = isUnknown ? "Aucun élève de ce nom." : others && `↓ ${others}`;
  if (found.length) goTo(found[0].gap ?? found[0].cells[0], { focus: false });
}

function endSearch() {
  search.value = "";
  found = [];
  showFound();
}

search.addEventListener("input", () => {
  found = sheetsCalled(search.value, sheets);
  showFound();
});
search.addEventListener("blur", endSearch);
search.addEventListener("keydown", (event) => {
  // After a name that nobody has, the keystrokes that follow must not mark another pupil's sheet.
  if (event.key === "Escape" || (event.key === "Enter" && (found.length || !search.value))) show({ focus: true });
  else if (event.key === "ArrowDown") found.push(...found.splice(0, 1));
  else if (event.key === "ArrowUp") found.unshift(...found.splice(-1));
  else return;
  event.preventDefault();
  showFound();
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key === "Escape" && !target.closest("form")) return show({ focus: true });
  if (!(target === document.body || desk.contains(target)) || !isCommand(event)) return;
  if (target.matches("button") && ["Enter", " "].includes(event.key)) return;
  const command = commandOf(event, OWN_KEYS);
  if (!command || (command !== "search" && !isListening())) return;
  if (SCROLLING_KEYS.includes(event.key) && isScrolling) return;
  if (event.key === " " && (event.shiftKey || !cursor)) return;
  event.preventDefault();
  if (!event.repeat || MAY_REPEAT.includes(command)) run(command);
});
addEventListener("scroll", () => {
  isScrolling ||= !isInSight();
  showPrompt();
});
for (const change of ["focusin", "focusout"]) desk.addEventListener(change, () => requestAnimationFrame(showPrompt));

desk.addEventListener("click", (event) => {
  const button = event.target.closest("[data-command]");
  const cell = event.target.closest("[data-pupil] > *");
  if (button && isInSight()) run(button.dataset.command);
  else if (cell) goTo(cell.dataset.riddle ? cell : (sheetOf(cell).gap ?? sheetOf(cell).cells[0]), { focus: true });
  else if (button || event.target.closest("#prompt")) show({ focus: true });
});
part("failure").querySelector("button").addEventListener("click", () => (saver.flush(), show({ focus: true })));
part("overtaken").querySelector("button").addEventListener("click", () => {
  say("overtaken", "");
  desk.querySelectorAll(".overtaken").forEach((cell) => cell.classList.remove("overtaken"));
  show({ focus: true });
});
// The second click of a double click would land on the next review, once the page has loaded again.
part("revoir")?.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
addEventListener("focus", () => saver.flush());

for (const bar of BARS) {
  // A bar that grows while she types must not cover the cursor.
  new ResizeObserver(() => {
    if (measure(bar)) show({ scroll: !isScrolling && desk.contains(document.activeElement) });
  }).observe(desk.querySelector(`.${bar}`));
  measure(bar);
}

update(JSON.parse(desk.dataset.sheets));
nextSheet();
const isFree = !location.hash && !document.querySelector("[role=alert], [data-job], [data-focus]");
show({ focus: isFree, scroll: isFree && !part("notices").childElementCount });
isScrolling = !isInSight();
