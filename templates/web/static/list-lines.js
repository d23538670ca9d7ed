// A class list before it is saved: counts the ticks, and asks nothing about a line or a class that is not ticked.

const form = document.getElementById("lines");

const counted = (count, word) => `${count}\u00a0${word}${count < 2 ? "" : "s"}`;

function showTicks() {
  const classes = [...form.querySelectorAll(".school-class:has(.its-lines)")];
  const ticked = classes.filter((each) => each.querySelector("[name=class]").checked);
  for (const each of classes) each.querySelector(".its-lines").disabled = !ticked.includes(each);
  const grades = document.getElementById("grades");
  if (grades && classes.length) {
    grades.disabled = grades.closest("section").hidden = !ticked.some((each) => "grades" in each.dataset);
  }
  const pupils = counted(form.querySelectorAll("[name$=taken]:checked:enabled").length, "élève");
  document.getElementById("ticked").textContent = classes.length ? `${counted(ticked.length, "classe")}, ${pupils}` : pupils;
  for (const row of form.querySelectorAll(".alike")) {
    row.querySelector("fieldset").disabled = !row.querySelector("[name$=taken]").checked;
  }
}

/** A name that looks like several pupils is left for the teacher to settle. */
function answerAll({ target }) {
  for (const row of target.closest(".question").querySelectorAll(".alike")) {
    const answers = row.querySelectorAll("[type=radio]");
    if (target.dataset.all === "new") answers[answers.length - 1].checked = true;
    else if (answers.length === 2) answers[0].checked = true;
  }
}

form?.addEventListener("change", showTicks);
form?.querySelectorAll("[data-all]").forEach((button) => button.addEventListener("click", answerAll));
if (form) showTicks();
