// The box's screen: marking what is lost, and undoing it.

import { showAlert } from "./alert.js";
import { byId, on, parsed } from "./fragments.js";
import { load, send } from "./server.js";

// A second click, made before the first is answered, would lose a second copy.
let isWaiting = false;

async function change(address, fields) {
  if (isWaiting) return;
  isWaiting = true;
  const answer = await send(`/box/${address}`, fields);
  const html = answer && (await load("/box"));
  isWaiting = false;
  if (!html) return;
  const open = new Set([...document.querySelectorAll("details[open]")].map((fold) => fold.dataset.name));
  const page = parsed(html);
  for (const fold of page.querySelectorAll("details")) fold.open = open.has(fold.dataset.name);
  for (const id of ["box-head", "shelves"]) byId(id).replaceWith(page.getElementById(id));
  showAlert([answer.said], { isNews: true });
}

on("click", "[data-lost] button", ({ form }, event) => {
  event.preventDefault();
  const page = form.elements.page?.value;
  if (event.detail <= 1) change("lost", { ...JSON.parse(form.dataset.lost), pages: page ? [Number(page)] : [] });
});
on("click", "[data-lost-set], [data-recolour], #undo, #redo", ({ id, dataset }, event) => {
  if (event.detail > 1) return;
  if (dataset.lostSet) change("lost", { deck: dataset.lostSet });
  else if (dataset.recolour) change("recolour", { deck: dataset.recolour });
  else change(id);
});
