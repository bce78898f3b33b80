import { afterStepping, showEdits } from "./edits.js";
import { byId, on, parsed, swap } from "./fragments.js";
import { editList } from "./lists.js";
import { savingEdits, takeOffers } from "./offers.js";
import { recount, refresh } from "./preview.js";
import { kit, load, sayChangedElsewhere, seen, send, watchFiles } from "./server.js";
import { editSetting } from "./settings.js";

// Where a change to a deck is seen.
const DECK_PARTS = ["cards", "counters", "playtest"];

function settingChanged() {
  const size = byId("table")?.value.trim();
  for (const button of document.querySelectorAll("[data-table]")) button.ariaPressed = button.dataset.table === size;
  refresh();
  showTabs();
}

/** A setting may bring a screen with it, as pictures do. */
async function showTabs() {
  if (Boolean(byId("cards.pictures")?.checked) === Boolean(document.querySelector('nav a[href$="/pictures"]'))) return;
  const html = await load(location.pathname);
  if (html) document.querySelector("nav").replaceWith(parsed(html).querySelector("nav"));
}

function listChanged(box) {
  for (const button of box.closest(".chair")?.querySelectorAll("[data-deck]") ?? []) {
    button.ariaPressed = JSON.parse(button.dataset.deck)[1] === box.dataset.faultsOfFile;
  }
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
async function reshape(edit, what, news = "") {
  const result = showEdits(await send(`${kit}edits`, { edits: [edit], what }), news);
  if (!result) return;
  if (news) byId("removed").querySelector("button").focus({ preventScroll: true });
  await redraw();
}

async function redraw() {
  const html = await load(location.pathname);
  if (html === null) return;
  const page = parsed(html);
  // A kit file that cannot be read has a screen of its own.
  if (Boolean(page.getElementById("more")) !== Boolean(byId("more"))) return location.reload();
  // What was typed is no part of a box's markup, so the boxes are replaced even if they look the same.
  byId("inputs").dataset.isOld = "";
  const fresh = document.createDocumentFragment();
  fresh.append(page.getElementById("inputs"));
  swap(fresh);
  Object.assign(seen, JSON.parse(byId("inputs").dataset.seen));
  start();
  await refresh();
}

on("click", "[data-remove]", async (button, event) => {
  if (event.detail > 1) return;
  const panel = button.closest(".panel");
  const name = panel.querySelector(".chair-head input");
  const list = panel.querySelector(".file-name")?.textContent;
  const who = name && (name.value || name.placeholder);
  const news =
    (who ? `${who} is removed.` : "That collection is left out.") + (list ? ` ${list} stays in the folder.` : "");
  await reshape([JSON.parse(button.dataset.remove), null], `the removal of ${who || list}`, news);
});
on("click", "[data-deck]", async (button, event) => {
  if (event.detail > 1 || button.ariaPressed === "true") return;
  await reshape(JSON.parse(button.dataset.deck), `the choice of ${button.textContent}`);
});
on("click", "[data-table]", (button) => {
  const size = byId("table");
  size.value = button.ariaPressed === "true" ? "" : button.dataset.table;
  size.dispatchEvent(new Event("change"));
});
on("click", "#add-player", async (button) => {
  await reshape([["players", Number(button.dataset.seat), "name"], button.dataset.name], "the new player");
  [...document.querySelectorAll(".chair-head input")].at(-1).select();
});

takeOffers(savingEdits(redraw), refresh);
afterStepping(async () => {
  await redraw();
  if (document.activeElement === document.body) byId("undo-edit").focus({ preventScroll: true });
});

start();
refresh();
addEventListener("focus", recount);
watchFiles((names) => {
  sayChangedElsewhere(names);
  refresh();
});
