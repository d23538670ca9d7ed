// A number that is selected in the text becomes a name, with a range.

const NUMBERS = /\{[^{}]*\}|(\d{1,2})\s?h\s?([0-5]\d)(?!\d)|\d+(?:[ \u00a0\u202f]\d{3}(?!\d))*(?:[.,]\d+)?/g;

const clock = (minutes) => `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")}`;

/** Returns the least, the most and the step of a range around this number, which is as round as it is. */
function rangeAround([written, hours, minutes]) {
  if (hours) {
    const time = 60 * hours + Number(minutes);
    return [clock(Math.max(time - 30, time % 5)), clock(Math.min(time + 30, 1435)), "5"];
  }
  const digits = written.replace(/\s/g, "").replace(",", ".");
  const value = Number(digits);
  const decimals = digits.split(".")[1] ?? "";
  const places = decimals.replace(/0+$/, "").length;
  const step = places ? 10 ** -places : [1000, 100, 10, 5].find((round) => value % round === 0 && value >= 4 * round) ?? 1;
  const reach = Math.max(3, Math.round(value / step / 2)) * step;
  return [Math.max(value - reach, value < 2 ? step : 2), value + reach, step].map((number) => number.toFixed(Math.min(decimals.length, 20)).replace(".", ","));
}

export function offerNumbers(form) {
  const { text } = form.elements;
  const about = document.getElementById("about-vary");
  const usual = about.textContent;
  const changed = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

  function freeName() {
    const taken = JSON.parse(document.getElementById("names-taken").dataset.names);
    for (let rank = 1; ; rank++) if (!taken.includes(`n${rank}`) && !form.elements[`value-n${rank}`]) return `n${rank}`;
  }

  document.getElementById("vary").addEventListener("click", () => {
    const { selectionStart: start, selectionEnd: end } = text;
    const touched = [...text.value.matchAll(NUMBERS)].filter((found) => !found[0].startsWith("{") && found.index <= end && start <= found.index + found[0].length);
    about.classList.toggle("caution", touched.length !== 1);
    about.textContent = touched.length > 1 ? "Sélectionnez un seul nombre : pour une fraction, celui du haut ou celui du bas." : usual;
    if (touched.length !== 1) return text.focus();
    const [found] = touched;
    const name = freeName();
    const rows = document.getElementById("rows");
    rows.insertAdjacentHTML("beforeend", form.querySelector("#numbers template").innerHTML.replaceAll("NAME", name));
    const inputs = rows.lastElementChild.querySelectorAll("input");
    [found[0], ...rangeAround(found)].forEach((value, rank) => (inputs[rank].value = value));
    text.setRangeText(`{${name}}`, found.index, found.index + found[0].length);
    if (form.elements.proof.value === "none") form.elements.proof.value = "calculation";
    inputs[1].focus();
    inputs[1].select();
    changed(text);
  });

  form.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-stay]")) return;
    const [value, ...range] = target.closest(".number").querySelectorAll("input");
    for (const input of range) input.value = "";
    changed(value);
  });
}
