// The boards of any game (see boards.html): a form is sent as a move, the board that comes back takes its place,
// and moves made elsewhere are followed. "board-drawn" is fired on each new board.

import { LOST, send } from "./base.js";
import { isCommand, keyOf, signOf } from "./keys.js";

const POLL_MILLISECONDS = 1200;
const DOUBLE_TAP_MILLISECONDS = 400;

const boards = () => [...document.querySelectorAll("[data-board]")];
const isBusy = (board) => board.ariaBusy === "true";
let waitingKeys = [];
let lastTap = { timeStamp: -Infinity };

function say(board, texts) {
  Object.assign(board.querySelector(".board-says"), { textContent: texts.join(" "), hidden: !texts.length });
}

/** The focus moves only if it was on the board. After a move made elsewhere, it lands on no other button. */
function redraw(board, html, isOwnMove) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const drawn = template.content.firstElementChild;
  const twin = (element) => element.id && drawn.querySelector(`#${CSS.escape(element.id)}:enabled`);
  const focused = document.activeElement;
  const hadFocus = board.contains(focused) || (isOwnMove && focused === document.body);
  for (const field of board.querySelectorAll("input[id]")) if (twin(field)) twin(field).value = field.value;
  board.replaceWith(drawn);
  if (hadFocus) (twin(focused) || (isOwnMove && drawn.querySelector("[data-first]")) || drawn).focus({ preventScroll: true });
  drawn.dispatchEvent(new Event("board-drawn", { bubbles: true }));
  return drawn;
}

async function play(board, form, button) {
  const fields = new FormData(form, button);
  board.ariaBusy = "true";
  const reply = await send(form.action, fields);
  board.ariaBusy = "false";
  const shown = reply.board ? redraw(board, reply.board, true) : board;
  say(shown, reply.problems);
  if (reply.problems.length) waitingKeys = [];
  else if (waitingKeys.length && !press(shown, waitingKeys.shift())) waitingKeys = [];
}

function buttonFor(board, key) {
  return [...board.querySelectorAll("[data-key]:enabled")].find((button) => button.dataset.key === key);
}

function press(board, key) {
  const button = buttonFor(board, key);
  button?.click();
  return button;
}

async function read(address) {
  const response = await fetch(address, { headers: { Accept: "application/json" } }).catch(() => null);
  return (await response?.json().catch(() => null)) ?? { problems: [LOST] };
}

async function follow(board, revisions) {
  const now = String(revisions[board.dataset.game] ?? "");
  if (isBusy(board) || !board.isConnected || now === board.dataset.revision) return;
  const reply = await read(board.dataset.board);
  if (isBusy(board) || !board.isConnected) return;
  if (reply.board) redraw(board, reply.board, false);
  else say(board, reply.problems);
}

async function poll() {
  const shown = document.hidden ? [] : boards();
  const revisions = shown.length ? await read(shown[0].dataset.poll) : {};
  if (!revisions.problems) await Promise.all(shown.map((board) => follow(board, revisions)));
  setTimeout(poll, POLL_MILLISECONDS);
}

document.addEventListener("submit", (event) => {
  const board = event.target.closest("[data-board]");
  if (!board) return;
  event.preventDefault();
  if (!isBusy(board)) play(board, event.target, event.submitter);
});

// The second click of a double click may land on the new board, whose revision is good.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-board] form button")) return;
  const isNear = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 20;
  const isTap = event.pointerType === "touch";
  const isSecondTap = isTap && isNear && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MILLISECONDS;
  if (event.detail > 1 || isSecondTap) event.preventDefault();
  else if (isTap) lastTap = event;
}, true);

// It would also take the focus from the board.
document.addEventListener("mousedown", (event) => {
  if (event.detail > 1 && event.target.closest("[data-board]") && !event.target.matches("input")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  const board = event.target.closest("[data-board]") ?? (boards().length === 1 ? boards()[0] : null);
  if (board && event.repeat && event.key === "Enter") event.preventDefault();
  if (!board || event.repeat || !isCommand(event)) return;
  if (event.key === "Enter" && [board, document.body].includes(event.target)) return board.querySelector("button[data-first]")?.click();
  const button = buttonFor(board, keyOf(event)) ?? buttonFor(board, signOf(event));
  if (!button) return;
  event.preventDefault();
  if (!isBusy(board)) button.click();
  else if (!("once" in button.dataset)) waitingKeys.push(button.dataset.key);
});

if (boards().length === 1) boards()[0].querySelector("[data-first]")?.focus();
setTimeout(poll, POLL_MILLISECONDS);
