// Takes a pile that is dropped anywhere on the page, or chosen in marking/drop.html, and sends it part by part.

import { LOST, send } from "./base.js";

const UNREADABLE = "ne peut pas être lu. Copiez-le sur cet ordinateur, puis déposez la pile de nouveau.";

const panel = document.getElementById("pile");
const [offer, sending, reply] = ["pile-offer", "pile-sending", "pile-reply"].map((id) => document.getElementById(id));
const MOST_FILES = Number(panel.dataset.mostFiles);
const pathOf = (file) => file.webkitRelativePath || file.name;
const inOrder = (files) => [...files].sort((a, b) => pathOf(a).localeCompare(pathOf(b), "fr", { numeric: true }));
const megabytes = (bytes) => (bytes / 2 ** 20).toLocaleString("fr", { maximumFractionDigits: bytes < 1e7 ? 1 : 0 });

/** The addresses of the drop that is on its way. */
let drop = null;

function showProblems(problems) {
  reply.replaceChildren(...problems.map((text) => Object.assign(document.createElement("li"), { textContent: text })));
  Object.assign(reply, { hidden: !problems.length, role: problems.length ? "alert" : null });
  if (problems.length) reply.focus();
}

function showSent(sent, total) {
  sending.querySelector("span").textContent = `Envoi : ${megabytes(sent)} Mio sur ${megabytes(total)}`;
  sending.querySelector("progress").value = sent / (total || 1);
}

/** Goes through folders too. It stops once there are too many, so that a whole disk is refused quickly. */
async function filesIn(entries, found = []) {
  for (const entry of inOrder(entries)) {
    if (found.length > MOST_FILES) break;
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) found.push(await new Promise((resolve, reject) => entry.file(resolve, reject)));
    else await filesIn(await entriesOf(entry.createReader()), found);
  }
  return found;
}

/** A browser lists a folder a hundred entries at a time. */
async function entriesOf(reader, found = []) {
  const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  return more.length && found.length <= MOST_FILES ? entriesOf(reader, [...found, ...more]) : found;
}

/** Returns the program's last answer, which has either the `next` page or `problems`. */
async function upload(files) {
  const begun = await send(panel.dataset.begin, { files: JSON.stringify(files.map(({ name, size }) => [name, size])) });
  if (!begun.taken) return begun;
  drop = begun;
  const taken = drop.taken.map((rank) => files[rank]);
  const total = taken.reduce((sum, file) => sum + file.size, 0);
  let sent = 0;
  for (const [rank, file] of taken.entries()) {
    for (let start = 0; start < file.size; start += drop.partBytes) {
      showSent(sent, total);
      const part = file.slice(start, start + drop.partBytes);
      const answer = await send(`${drop.part}&fichier=${rank}&depuis=${start}`, part);
      if (answer.status !== 200) return part.arrayBuffer().then(() => answer, () => ({ problems: [`Le fichier ${file.name} ${UNREADABLE}`] }));
      sent += part.size;
    }
  }
  showSent(total, total);
  return send(drop.finish, {});
}

function abandon() {
  if (drop) navigator.sendBeacon(drop.abandon);
  drop = null;
}

async function take(finding) {
  if (!sending.hidden) return;
  showProblems([]);
  [offer.hidden, sending.hidden] = [true, false];
  showSent(0, 0);
  sending.focus();
  const { next, problems } = await finding.then(upload, () => ({ problems: [`Un fichier ${UNREADABLE}`] }));
  if (next) {
    drop = null;
    return location.assign(next);
  }
  abandon();
  [offer.hidden, sending.hidden] = [false, true];
  showProblems(problems.length ? problems : [LOST]);
}

panel.addEventListener("click", ({ target }) => document.getElementById(target.closest("[data-picker]")?.dataset.picker)?.click());
panel.addEventListener("change", ({ target }) => {
  const files = inOrder(target.files).filter((file) => !/(^|\/)\./.test(pathOf(file))).slice(0, MOST_FILES + 1);
  target.value = "";
  take(Promise.resolve(files));
});

/** Another form's file field keeps what is dropped on it. */
const isForThePile = (event) => event.dataTransfer.types.includes("Files") && !event.target.closest?.("input[type=file]");

addEventListener("dragover", (event) => {
  document.body.classList.toggle("dropping", isForThePile(event));
  if (isForThePile(event)) event.preventDefault();
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!isForThePile(event)) return;
  event.preventDefault();
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  take(entries.length ? filesIn(entries) : Promise.resolve(inOrder(event.dataTransfer.files)));
});
addEventListener("beforeunload", (event) => drop && event.preventDefault());
addEventListener("pagehide", abandon);
addEventListener("pageshow", (event) => event.persisted && location.reload());
