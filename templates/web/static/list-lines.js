// A class list before it is saved: counts the ticks, and asks nothing about a line that is not ticked.

const form = document.getElementById("lines");

function showTicks() {
  const count = form.querySelectorAll("[name=taken]:checked").length;
  document.getElementById("ticked").textContent = `${count}\u00a0${count < 2 ? "élève" : "élèves"}`;
  for (const row of form.querySelectorAll(".alike")) {
    row.querySelector("fieldset").disabled = !row.querySelector("[name=taken]").checked;
  }
}

/** A name that looks like several pupils is left for the teacher to settle. */
function answerAll({ target }) {
  for (const row of form.querySelectorAll(".alike")) {
    const answers = row.querySelectorAll("[type=radio]");
    if (target.dataset.all === "new") answers[answers.length - 1].checked = true;
    else if (answers.length === 2) answers[0].checked = true;
  }
}

form?.addEventListener("change", showTicks);
form?.querySelectorAll("[data-all]").forEach((button) => button.addEventListener("click", answerAll));
if (form) showTicks();
