import { byId, on, parsed, swap } from "./fragments.js";
import { editList } from "./lists.js";
import { takeOffers } from "./offers.js";
import { recount, refresh } from "./preview.js";
import { allSent, kit, load, sayChangedElsewhere, seen, send, watchFiles } from "./server.js";
import { editSetting } from "./settings.js";

// Where a change to a deck is seen.
const DECK_PARTS = ["cards", "counters"];
const removed = byId("removed");
// The kit file's text from before a removal, and its version after it.
let undoing = null;

/** An undo would also take back whatever was changed in the kit file since. */
function dropStaleUndo() {
  if (undoing && seen[undoing.file] !== undoing.version) [undoing, removed.hidden] = [null, true];
}

function settingChanged() {
  dropStaleUndo();
  const size = byId("table")?.value.trim();
  for (const button of document.querySelectorAll("[data-table]")) button.ariaPressed = button.dataset.table === size;
  refresh();
}

function listChanged(box) {
  dropStaleUndo();
  // A pool gains a box for the next collection, unless someone is typing in this one.
  const isPooled = box.closest(".pool") && !box.querySelector("textarea:focus");
  if (isPooled && box.dataset.faultsOfFile && !box.querySelector("[data-remove]")) return redraw();
  return refresh(box.closest(".chair") ? DECK_PARTS : []);
}

function start() {
  for (const box of document.querySelectorAll(".list-box")) editList(box, listChanged);
  for (const field of document.querySelectorAll(".field")) editSetting(field, settingChanged);
}

/** For an edit that changes which boxes there are, or what they show. */
async function reshape(edit) {
  const result = await send(`${kit}edits`, { edits: [edit] });
  if (result) await redraw();
  return result;
}

async function redraw() {
  dropStaleUndo();
  const html = await load(location.pathname);
  if (html === null) return;
  const fresh = document.createDocumentFragment();
  fresh.append(parsed(html).getElementById("inputs"));
  swap(fresh);
  start();
  await refresh();
}

on("click", "[data-remove]", async (button) => {
  const panel = button.closest(".panel");
  const name = panel.querySelector(".chair-head input");
  const list = panel.querySelector(".file-name")?.textContent;
  const result = await reshape([JSON.parse(button.dataset.remove), null]);
  if (!result) return;
  const [[file, version]] = Object.entries(result.saved);
  undoing = { file, version, text: result.before };
  const what = name ? `${name.value || name.placeholder} is removed.` : "That collection is left out.";
  removed.hidden = false;
  removed.querySelector("span").textContent = list ? `${what} ${list} stays in the folder.` : what;
  removed.querySelector("button").focus({ preventScroll: true });
});
on("click", "#removed button", async () => {
  // A last edit may still be on its way.
  await allSent();
  dropStaleUndo();
  if (undoing && (await send(`${kit}typed`, { key: [], text: undoing.text }))) await redraw();
  byId("add-player")?.focus({ preventScroll: true });
});
on("click", "[data-table]", (button) => {
  const size = byId("table");
  size.value = button.ariaPressed === "true" ? "" : button.dataset.table;
  size.dispatchEvent(new Event("change"));
});
on("click", "#add-player", async (button) => {
  await reshape([["players", Number(button.dataset.seat), "name"], button.dataset.name]);
  [...document.querySelectorAll(".chair-head input")].at(-1).select();
});

takeOffers(redraw, refresh);

start();
refresh();
addEventListener("focus", recount);
watchFiles((names) => {
  sayChangedElsewhere(names);
  refresh();
});
