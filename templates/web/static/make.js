import { byId, on, parsed, swap } from "./fragments.js";
import { editList } from "./lists.js";
import { refresh } from "./preview.js";
import { kit, load, sayChangedElsewhere, send, watchFiles } from "./server.js";
import { editSetting } from "./settings.js";

// Where a change to a deck is seen.
const DECK_PARTS = ["cards", "counters"];

function listChanged(box) {
  // A pool gains a box for the next collection, unless someone is typing in this one.
  const isPooled = box.closest(".pool") && !box.querySelector("textarea:focus");
  if (isPooled && box.dataset.faultsOfFile && !box.querySelector("[data-remove]")) return redraw();
  return refresh(box.closest(".chair") ? DECK_PARTS : []);
}

function start() {
  for (const box of document.querySelectorAll(".list-box")) editList(box, listChanged);
  for (const field of document.querySelectorAll(".field")) editSetting(field, () => refresh());
}

/** For an edit that changes which boxes there are, or what they show. */
async function reshape(key, value) {
  if (await send(`${kit}edits`, { edits: [[key, value]] })) await redraw();
}

async function redraw() {
  const html = await load(location.pathname);
  if (html === null) return;
  const fresh = document.createDocumentFragment();
  fresh.append(parsed(html).getElementById("inputs"));
  swap(fresh);
  start();
  await refresh();
}

on("click", "[data-remove]", async (button) => {
  await reshape(JSON.parse(button.dataset.remove), null);
  byId("add-player")?.focus({ preventScroll: true });
});
on("click", "#add-player", async (button) => {
  await reshape(["players", Number(button.dataset.seat), "name"], button.dataset.name);
  [...document.querySelectorAll(".chair-head input")].at(-1).select();
});

on("click", ".write-in", () => reshape(["allow_unknown"], true));

start();
refresh();
watchFiles((names) => {
  sayChangedElsewhere(names);
  refresh();
});
