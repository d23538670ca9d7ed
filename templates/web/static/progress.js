// The column of marks: it follows its two menus, and is copied with a line for each pupil, even one who has no mark.

const REFUSED = "Le navigateur refuse de copier. Téléchargez plutôt les notes.";

const form = document.querySelector("#notes form");

async function copyMarks() {
  const marks = [...document.querySelectorAll("[data-mark]")].map((row) => row.dataset.mark);
  const status = document.getElementById("copied");
  try {
    await navigator.clipboard.writeText(marks.map((mark) => `${mark}\n`).join(""));
    status.textContent = `✓ ${marks.length}\u00a0${marks.length < 2 ? "ligne copiée" : "lignes copiées"}`;
  } catch {
    status.textContent = REFUSED;
  }
}

form?.addEventListener("change", () => form.requestSubmit());
document.getElementById("copy-marks")?.addEventListener("click", copyMarks);
