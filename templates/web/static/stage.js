// What the projected pages share: the full screen, the blank screen, and text that shrinks to its box.

import { isPlain, isTyping } from "./keys.js";

const SMALLEST_PIXELS = 12;
const SMALLEST_NAME_REM = 0.875;
const BLANK_KEYS = [".", "b", "B"];

const root = document.documentElement;
const pixelsOf = (element) => parseFloat(getComputedStyle(element).fontSize);
const linesOf = (name) => Math.round(name.clientHeight / parseFloat(getComputedStyle(name).lineHeight));
const isTooLong = (name) => name.scrollWidth > name.clientWidth || linesOf(name) > 2;
const isTooLarge = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
const visible = (selector) => [...document.querySelectorAll(selector)].filter((box) => box.offsetParent);

function shrink(box, leastRem, overflows) {
  const smallest = Math.max(leastRem * pixelsOf(root), SMALLEST_PIXELS);
  for (let size = pixelsOf(box); size > smallest && overflows(box); ) {
    size = Math.max(size * 0.95, smallest);
    box.style.fontSize = `${size}px`;
  }
}

/** Each visible [data-fit] gets the largest type, up to its own, at which nothing overflows.
    With a value, it goes no lower than that many rem, and scrolls.
    A .name is never cut: it takes two lines, then shrinks, and only then takes more or breaks within a word. */
export function fitText() {
  for (const box of visible("[data-fit], .name")) box.style.fontSize = "";
  for (const box of visible("[data-fit]")) shrink(box, Number(box.dataset.fit), isTooLarge);
  const names = visible(".name");
  for (const wrap of ["normal", ""]) {
    for (const name of names) name.style.overflowWrap = wrap;
    for (const name of names.filter(isTooLong)) shrink(name, SMALLEST_NAME_REM, isTooLong);
  }
}

function showFullScreen() {
  const button = document.querySelector("[data-full-screen]");
  Object.assign(button, { hidden: !document.fullscreenEnabled, textContent: document.fullscreenElement ? "Réduire" : "Plein écran" });
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-full-screen]")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else root.requestFullscreen();
  if (!event.detail) return;
  event.target.blur();
  document.querySelector(".large [data-first], .questing [data-first]")?.focus();
});

/** A remote's blank-screen button types B or a full stop, which is in another place on AZERTY. */
function isBlankKey(event) {
  const isText = isTyping(event) && event.target.inputMode !== "numeric";
  return !isText && isPlain(event) && (BLANK_KEYS.includes(event.key) || event.code === "Period");
}

// The key or the click that brings the screen back does nothing else. A remote's “start the show” is F5.
addEventListener("keydown", (event) => {
  const wasBlank = root.matches(".blank");
  const isStart = event.key === "F5" && isPlain(event) && document.fullscreenEnabled;
  if (!(wasBlank ? isPlain(event) && event.key !== "Shift" : isStart || isBlankKey(event))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (isStart) root.requestFullscreen().catch(() => {});
  if (!event.repeat) root.classList.toggle("blank", !wasBlank && !isStart);
}, true);
root.addEventListener("click", () => root.classList.remove("blank"));

addEventListener("resize", fitText);
document.addEventListener("fullscreenchange", showFullScreen);
document.addEventListener("step-shown", showFullScreen);
document.addEventListener("board-drawn", fitText);
document.fonts.addEventListener("loadingdone", fitText);
showFullScreen();
fitText();
