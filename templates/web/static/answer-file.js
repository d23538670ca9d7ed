// Sends a file of answers without leaving the page, so that the form still holds it if the program has a question.

import { LOST } from "./base.js";

const form = document.getElementById("fichier");
const reply = document.getElementById("file-reply");
const button = document.getElementById("send-file");

function showReply(...parts) {
  reply.replaceChildren(...parts);
  button.hidden = Boolean(reply.querySelector(".question"));
  reply.querySelector("[role=alert]")?.focus();
}

function showProblem(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice problem", role: "alert", tabIndex: -1, textContent: text });
  showReply(notice);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const body = new FormData(form, event.submitter);
  const response = await fetch(event.submitter?.getAttribute("formaction") ?? form.action, { method: "POST", body }).catch(() => null);
  if (response?.redirected) return location.assign(response.url);
  form.ariaBusy = null;
  if (!response) {
    // A browser refuses to send a file that was saved again after it was chosen.
    const isReadable = await body.get("file").slice(0, 1).text().then(() => true, () => false);
    return showProblem(isReadable ? LOST : "Ce fichier a changé depuis que vous l’avez choisi. Choisissez-le de nouveau.");
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const said = page.querySelector("#file-reply [role=alert]") ?? page.querySelector("[role=alert]");
  said ? showReply(said) : showProblem(LOST);
});

// The answers to a question are about one file.
form.addEventListener("change", ({ target }) => reply.contains(target) || showReply());
