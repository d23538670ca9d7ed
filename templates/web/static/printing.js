// The cards follow the form.

import { LOST, announce } from "./base.js";
import { oneAtATime } from "./pacing.js";

const form = document.getElementById("choices");
const cards = document.getElementById("cards");
const fresh = form.querySelector("[data-fresh]");
const codes = fresh.dataset.fresh.split(" ");

const chosen = (keep) => String(new URLSearchParams([...new FormData(form)].filter(([name]) => keep(name))));
const everything = () => chosen(() => true);
const appearance = () => chosen((name) => ["level", "deck", "batch", "ink", "large_print"].includes(name));
const printed = everything();
let shown = appearance();

const refresh = oneAtATime(async () => {
  const asked = appearance();
  if (asked !== shown) {
    const response = await fetch(`${cards.dataset.address}&${asked}`).catch(() => null);
    if (!response?.ok) return announce([LOST]);
    const html = await response.text();
    if (asked !== appearance()) return;
    cards.innerHTML = html;
    shown = asked;
  }
  cards.ariaBusy = false;
});

function follow() {
  document.getElementById("outdated")?.toggleAttribute("hidden", everything() === printed);
  if (!cards) return;
  cards.ariaBusy = appearance() !== shown;
  refresh();
}

form.addEventListener("input", follow);
fresh.addEventListener("click", () => {
  codes.push((form.elements.batch.value = codes.shift()));
  follow();
});
