// What every page does, and what the pages' own scripts share.

export const LOST = "Le programme ne répond pas. Relancez « jeux serve », puis rechargez la page.";

/** Sends fields, or a part of a file, to the program. Never throws: a refusal or a lost connection comes back as `problems`. */
export async function send(address, fields) {
  try {
    const body = fields instanceof FormData || fields instanceof Blob ? fields : new URLSearchParams(fields);
    const response = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
    return { status: response.status, problems: [], ...(await response.json()) };
  } catch {
    return { status: 0, problems: [LOST] };
  }
}

/** Replaces what is said at the top of the page. `kind` is news, warning or problem. `undo` is a change to offer to undo. */
export function announce(texts, kind = "problem", undo = null) {
  const notices = texts.map((text) => Object.assign(document.createElement("div"), { className: `notice ${kind}`, textContent: text }));
  if (undo) {
    const form = document.getElementById("undo-button").content.firstElementChild.cloneNode(true);
    form.elements.change.value = undo;
    notices[0].append(form);
  }
  document.getElementById("notices").replaceChildren(...notices);
}

async function follow(panel) {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, 250));
    const response = await fetch(panel.dataset.job).catch(() => null);
    if (!response) return announce([LOST]);
    const job = response.ok ? await response.json() : {};
    if (!job.running) return location.reload();
    panel.querySelector("span").textContent = job.step;
    panel.querySelector("progress").value = job.share;
  }
}

document.querySelectorAll("[data-job]").forEach(follow);
document.querySelector("[role=alert], [data-job], [data-focus]")?.focus();

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, true);

// A file that is too large is refused here, while the rest of the form is still filled in.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("input[data-most-bytes]")) return;
  const most = Number(target.dataset.mostBytes);
  const fits = [...target.files].every((file) => file.size < most - 2 ** 16);
  target.setCustomValidity(fits ? "" : `Ce fichier dépasse ${most / 2 ** 20} Mio.`);
  target.reportValidity();
});
