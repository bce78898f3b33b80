// The event desk: sends commands, shows what comes back, and follows the record.

import { clearAlert, showAlert } from "./alert.js";
import { showTime } from "./clock.js";
import { findAnother, narrow } from "./desk-finder.js";
import { closeForm, openForm, showRefusal } from "./dialog.js";
import { on, parsed, swap } from "./fragments.js";
import { takeMarks } from "./marking.js";
import { takeOffers } from "./offers.js";
import { download, kit, load, loadView, seen, send, watchFiles } from "./server.js";

// The paper waits for a pause, so that it never holds up the next result.
const PAPER_MS = 250;
const STALE = "The event changed outside this page, so that was not recorded. This is how it now stands.";
const desk = `${kit}event/`;
const byId = (id) => document.getElementById(id);
const looking = new URLSearchParams(location.search);
// Results may queue up, since each says what it must find. Any other command is for the event as it is shown.
let isWaiting = false;
let paperTimer = null;

function show({ html, saved }, { keepNews = false } = {}) {
  const fragment = parsed(html);
  const pane = fragment.getElementById("pane");
  Object.assign(seen, saved);
  if (!byId("pane") || !pane) return location.reload();
  if (byId("dialog").open && fragment.getElementById("clock").dataset.round !== byId("clock").dataset.round) {
    closeForm();
    showAlert([STALE]);
  }
  showTime(fragment);
  narrow(pane);
  if (keepNews && fragment.getElementById("undo").title === byId("undo").title) {
    fragment.querySelector("#news.is-idle")?.remove();
  }
  for (const element of fragment.querySelectorAll("[data-stays]")) element.remove();
  for (const list of fragment.querySelectorAll("[data-rows]")) {
    if (list.dataset.rows !== byId(list.id).dataset.rows) continue;
    // Row by row, so that a button stays under the finger that is pressing it.
    swap(list);
    list.remove();
  }
  swap(fragment);
  byId("said").textContent = byId("news").matches(".is-idle") ? "" : byId("news").lastElementChild.textContent;
  clearTimeout(paperTimer);
  paperTimer = setTimeout(showPaper, PAPER_MS);
}

async function follow() {
  const view = await loadView(() => `${desk}view?${looking}`);
  if (view) show(view, { keepNews: true });
}

async function showPaper() {
  const html = await load(`${desk}paper`);
  if (html !== null) swap(parsed(html));
}

function look(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value) looking.set(key, value);
    else looking.delete(key);
  }
  history.replaceState(null, "", `?${looking}`);
}

/** Whether it was recorded. A refusal is shown in `form`, if there is one. */
async function give(address, fields, form = null) {
  let problems = [STALE];
  const answer = await send(`${desk}${address}?${looking}`, fields, (lines) => {
    problems = lines;
  });
  if (answer?.question) {
    openForm(parsed(answer.question));
    return false;
  }
  if (answer) {
    if (form) closeForm();
    show(answer, { keepNews: address === "clock" });
    return true;
  }
  if (byId("pane")) await follow();
  showAlert(problems);
  if (form && byId("dialog").open) {
    clearAlert();
    showRefusal(form, problems);
  }
  return false;
}

async function giveAlone(address, command, form) {
  if (isWaiting) return;
  isWaiting = true;
  if (command?.do === "pair") look({ pane: "", round: "" });
  await give(address, { command, agreed: Boolean(form && "agreed" in form.dataset) }, form).finally(() => {
    isWaiting = false;
  });
  if (document.activeElement === document.body) byId("pane-tables")?.focus({ preventScroll: true });
}

function commandOf(form) {
  const command = JSON.parse(form.dataset.fixed);
  for (const [name, value] of new FormData(form)) {
    const { dataset } = form.querySelector(`[name=${name}]`);
    if ("list" in dataset) command[name] = [...(command[name] ?? []), value];
    else if (!("number" in dataset)) command[name] = value;
    else if (value) command[name] = Number(value);
  }
  return command;
}

on("click", "[data-score]", async (button, event) => {
  const table = button.closest("[data-result]");
  // Among only the tables that are out, a double click's second half would land on the next.
  if (event.detail > 1 || table.ariaBusy) return;
  const { winner, score } = button.dataset;
  const command = { ...JSON.parse(table.dataset.result), players: winner ? [winner] : [], score };
  table.ariaBusy = true;
  const isIn = await give("command", { command }, button.closest("form"));
  table.ariaBusy = null;
  if (isIn) findAnother(command.table);
  if (document.activeElement !== document.body) return;
  const next = byId("pair") ?? document.querySelector(`#table-${command.table}:not([hidden]) .more`) ?? byId("find");
  if (!event.detail) next.focus();
});
on("click", "[data-command], #undo, #redo", (button, event) => {
  if (event.detail > 1) return;
  if (button.dataset.command) giveAlone("command", JSON.parse(button.dataset.command));
  else giveAlone(button.id);
});
on("click", "[data-form], [data-desk-form]", async ({ dataset }) => {
  const html = await load(`${desk}forms/${dataset.form ?? dataset.deskForm}`);
  if (html !== null) openForm(parsed(html));
});
on("submit", "#dialog form", (form, event) => {
  event.preventDefault();
  if (form.querySelector(".drawers") && !form.querySelector(".drawers :checked")) {
    showRefusal(form, ["Tick the players who drew, or choose another result above."]);
  } else giveAlone("command", commandOf(form), form);
});
on("click", "[data-clock]", (button) => {
  give("clock", { action: button.dataset.clock, round: Number(byId("clock").dataset.round) });
});
on("click", "[data-pane]", (button) => {
  look({ pane: button.dataset.pane, round: "" });
  follow();
});
on("change", "#round-shown", (select) => {
  look({ pane: "tables", round: select.value });
  follow();
});
on("click", "[data-sheet]", async (button) => {
  await download({ sheet: button.dataset.sheet }, `${desk}build`);
  await follow();
});

if (byId("pane")) {
  narrow();
  showPaper();
}
takeMarks(follow);
takeOffers();
watchFiles(follow);
