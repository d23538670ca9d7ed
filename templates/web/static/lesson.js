// The way through a lesson's steps (see playing/round.html). A page load would leave the full screen, so the next step
// is fetched and takes this one's place. "board-drawn" and "step-shown" are then fired.
//
// A presenter's remote only says “on” or “back”. "lesson-move" offers that to the step first, which cancels the event
// if it had a use for it.

import { LOST, announce } from "./base.js";
import { isPlain, isTyping } from "./keys.js";
import { saveScores } from "./playing-scores.js";

const PAGE_KEYS = { PageDown: 1, PageUp: -1 };
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const main = document.querySelector("main");
const isLesson = (page = document) => page.getElementById("steps") !== null;
let queue = Promise.resolve();

/** Presses that come while a step is on its way wait for it. */
const inTurn = (work) => (queue = queue.then(work).catch(reportError));

async function visit(address, { body, remember = true } = {}) {
  if (!(await saveScores())) return;
  main.ariaBusy = "true";
  try {
    const response = await fetch(address, body && { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (isLesson(page)) show(page, response.url, remember);
    else if (response.ok || !body) location.assign(response.url);
    else announce([...page.querySelectorAll("main .problem")].map((each) => each.textContent));
  } catch {
    announce([LOST]);
  } finally {
    main.ariaBusy = "false";
  }
}

function show(page, address, remember) {
  if (remember && new URL(address).pathname !== location.pathname) history.pushState(null, "", address);
  document.title = page.title;
  main.replaceChildren(...page.querySelector("main").children);
  for (const name of ["step-shown", "board-drawn"]) main.dispatchEvent(new Event(name, { bubbles: true }));
  main.querySelector(".board.large [data-first]")?.focus();
}

/** Tables that do not fit on the screen are scrolled to, before the step is left. */
function scrollOn(by) {
  const box = main.querySelector(".tiles, .seatings");
  const room = box && (by > 0 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop);
  if (room > 8) box.scrollBy(0, by * box.clientHeight);
  return room > 8;
}

function move(by) {
  const isTaken = !document.dispatchEvent(new CustomEvent("lesson-move", { detail: by, cancelable: true }));
  if (isTaken || scrollOn(by)) return;
  const { to } = main.querySelector(`[data-go="${by}"]`).dataset;
  return to ? visit(to) : by > 0 && announce(["C’est la fin de la séance. Déposez le scan des feuilles dans Corriger."], "news");
}

if (isLesson()) {
  document.addEventListener("keydown", (event) => {
    const by = PAGE_KEYS[event.key] ?? (isTyping(event) ? 0 : ARROWS[event.key]);
    if (!by || !isPlain(event)) return;
    event.preventDefault();
    if (!event.repeat) inTurn(() => move(by));
  });
  document.addEventListener("click", (event) => {
    const [button, link] = [event.target.closest("[data-go]"), event.target.closest("main a[href]")];
    if (button && event.detail) button.blur();
    if (button) inTurn(() => move(Number(button.dataset.go)));
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    inTurn(async () => (link.matches(".stage-back") ? (await saveScores()) && location.assign(link.href) : visit(link.href)));
  });
  // On the window, so that the forms that other scripts send have been taken already.
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const body = new FormData(event.target, event.submitter);
    inTurn(() => visit(event.target.action, { body }));
  });
  addEventListener("popstate", () => inTurn(() => visit(location.href, { remember: false })));
  document.addEventListener("step-outdated", () => inTurn(() => visit(location.href)));
}
