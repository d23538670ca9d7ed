// What the projected pages share: the full screen, and text that shrinks to its box.

const SMALLEST_PIXELS = 12;

/** Each visible [data-fit] gets the largest type, up to its own, at which nothing overflows.
    With a value, it goes no lower than that many rem, and scrolls. */
export function fitText() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    if (!box.offsetParent) continue;
    box.style.fontSize = "";
    let size = parseFloat(getComputedStyle(box).fontSize);
    const overflows = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    const smallest = box.dataset.fit * parseFloat(getComputedStyle(document.documentElement).fontSize) / 0.95;
    while (size > Math.max(smallest, SMALLEST_PIXELS) && overflows()) box.style.fontSize = `${(size *= 0.95)}px`;
  }
}

const button = document.querySelector("[data-full-screen]");
button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", (event) => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
  if (event.detail) (document.querySelector("[data-first]") ?? document.body).focus();
});
document.addEventListener("fullscreenchange", () => {
  button.textContent = document.fullscreenElement ? "Quitter le plein écran" : "Plein écran";
});

addEventListener("resize", fitText);
document.addEventListener("board-drawn", fitText);
document.fonts.addEventListener("loadingdone", fitText);
fitText();
