// One real page, which follows each edit, and then the count of sheets.

import { showAlert } from "./alert.js";
import { showFaults } from "./faults.js";
import { byId, on, parsed, swap } from "./fragments.js";
import { takeMarks } from "./marking.js";
import { download, kit, load } from "./server.js";

const proof = byId("proof");
// The first of these that the kit has is shown.
let wanted = JSON.parse(proof.dataset.parts);
let page = 0;
let chosenByHand = false;
let latest = 0;

function markCurrentPart() {
  const { part } = byId("stage").dataset;
  for (const button of proof.querySelectorAll(".parts [data-part]")) button.ariaCurrent = button.dataset.part === part;
}

async function showPage(turn, withFaults) {
  const query = new URLSearchParams([...wanted.map((part) => ["part", part]), ["page", page]]);
  query.set("pixels", Math.round(byId("stage").clientWidth * Math.max(devicePixelRatio, 1.3)));
  const html = await load(`${kit}preview?${query}`);
  if (turn !== latest || html === null) return;
  const fragment = document.adoptNode(parsed(html));
  if (withFaults) showFaults(fragment.getElementById("found-faults"));
  const picture = fragment.querySelector("img");
  // The old page stays until the new one is ready, so that nothing flickers.
  await picture?.decode().catch(() => {});
  if (turn !== latest) return;
  proof.classList.toggle("is-stale", !picture);
  swap(fragment);
  markCurrentPart();
}

async function showTotals(turn, withFaults = true) {
  const html = await load(`${kit}totals`);
  if (turn !== latest || html === null) return;
  const fragment = parsed(html);
  if (withFaults) showFaults(fragment.getElementById("found-faults"));
  swap(fragment);
  markCurrentPart();
  proof.classList.remove("is-counting");
}

/** For when a command may have built the kit or marked it printed, which changes no file that the page shows. */
export function recount() {
  if (!proof.matches(".is-counting")) showTotals(latest, false);
}

/** Resolves once the page is shown. `parts` are where the edit shows best, unless the user has chosen one. */
export async function refresh(parts = []) {
  if (parts.length && !chosenByHand && parts[0] !== wanted[0]) [wanted, page] = [parts, 0];
  const turn = ++latest;
  proof.classList.add("is-counting");
  await showPage(turn, true);
  if (turn === latest) showTotals(turn);
}

async function turnTo(parts, number) {
  [wanted, page, chosenByHand] = [parts, number, true];
  const turn = ++latest;
  await showPage(turn, proof.matches(".is-counting"));
  if (turn === latest && proof.matches(".is-counting")) showTotals(turn);
}

on("click", ".parts [data-part]", async (button) => {
  await turnTo([button.dataset.part], 0);
  byId("stage").scrollIntoView({ block: "nearest" });
});
on("click", ".pager [data-page]", (button) => turnTo([button.closest(".stage").dataset.part], button.dataset.page));
on("click", "[data-build]", async (button) => {
  const built = await download(JSON.parse(button.dataset.build));
  if (built?.notes?.length) showAlert(built.notes, { isNews: true });
  if (built) refresh();
});

takeMarks(refresh);
