// The campaign's screen: sends commands, shows what comes back, and follows the record.

import { showAlert } from "./alert.js";
import { commandOf } from "./campaign-forms.js";
import { choose, chosen, focusRegion, replaceChart, startMap, stepTo } from "./campaign-map.js";
import { isSetting, paint, realmsAsPainted, setSetting } from "./campaign-setting.js";
import { closeForm, openForm, showRefusal } from "./dialog.js";
import { byId, on, parsed, swap } from "./fragments.js";
import { takeMarks } from "./marking.js";
import { takeOffers } from "./offers.js";
import { download, kit, load, loadView, seen, send, watchFiles } from "./server.js";

const campaign = `${kit}campaign/`;
// A second click, made before the first is answered, would be a command for a map that nobody has seen.
let isWaiting = false;

function show(html, region = "") {
  const fragment = parsed(html);
  if (!byId("chart") || !fragment.getElementById("chart")) return location.reload();
  closeForm();
  setSetting(false);
  replaceChart(fragment);
  swap(fragment);
  choose(region);
  byId("said").textContent = byId("news").hidden ? "" : byId("news").textContent;
}

async function follow() {
  const view = await loadView(() => `${campaign}view`);
  if (!view) return;
  for (const name of Object.keys(seen)) delete seen[name];
  Object.assign(seen, view.saved);
  show(view.html);
}

async function give(address, command = {}, onRefusal = showAlert) {
  if (isWaiting) return;
  isWaiting = true;
  const from = chosen();
  let isStale = true;
  try {
    const answer = await send(campaign + address, { command }, (problems) => {
      isStale = false;
      onRefusal(problems);
    });
    if (answer) {
      // A region that was chosen meanwhile stays chosen.
      show(answer.html, chosen() === from ? "" : chosen());
    } else if (isStale) {
      await follow();
      showAlert(["The campaign changed outside this page, so that was not recorded. This is how it now stands."]);
    }
  } finally {
    isWaiting = false;
  }
  if (document.activeElement === document.body) focusRegion(command.target ?? command.region);
}

async function showPaper() {
  const html = await load(`${campaign}paper`);
  if (html === null) return;
  swap(parsed(html));
  if (document.activeElement === document.body) byId("paper").querySelector("button")?.focus();
}

on("click", "[data-region]", (button) => {
  const { region } = button.dataset;
  if (isSetting()) paint(button);
  else if (stepTo(region)) stepTo(region).click();
  else choose(region === chosen() ? "" : region);
});
on("click", "[data-choose]", (button) => {
  const region = button.dataset.choose || chosen();
  choose(button.dataset.choose);
  focusRegion(region);
});
on("click", "[data-command]", (button, event) => {
  // A double click must not end two turns.
  if (event.detail > 1 || isWaiting) return;
  choose("");
  give("command", JSON.parse(button.dataset.command));
});
on("click", "[data-form]", async (button) => {
  const html = await load(`${campaign}forms/${button.dataset.form}`);
  if (html !== null) openForm(parsed(html));
});
on("submit", "#dialog form", (form, event) => {
  event.preventDefault();
  give("command", commandOf(form), (problems) => showRefusal(form, problems));
});
on("click", "#undo, #redo, #settle", (button, event) => {
  if (event.detail <= 1) give(button.id);
});

on("click", "#start-setting", () => {
  choose("");
  setSetting(true);
});
on("click", "#stop-setting", async () => {
  await follow();
  byId("start-setting").focus();
});
on("submit", "#setting", (form, event) => {
  event.preventDefault();
  const command = { command: "set", realms: realmsAsPainted(), turn: form.elements.turn.value };
  give("command", command, (problems) => showRefusal(form, problems));
});

on("click", "[data-paper]", showPaper);
on("click", "[data-sheet]", async (button) => {
  if (!(await download({ sheet: button.dataset.sheet }, `${campaign}build`))) return;
  // A build records any draw or repair that was pending.
  await follow();
  await showPaper();
});

takeMarks(async () => {
  await follow();
  await showPaper();
});
takeOffers();
if (byId("chart")) startMap();
watchFiles(async () => {
  const wasBusy = byId("dialog").open || isSetting();
  await follow();
  if (wasBusy) showAlert(["The campaign changed outside this page, so what you were entering was not recorded."]);
});
