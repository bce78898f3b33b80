// An event's names and settings, and pairing its first round.

import { showFaults } from "./faults.js";
import { on, parsed, swap } from "./fragments.js";
import { editList } from "./lists.js";
import { takeOffers } from "./offers.js";
import { go, kit, load, send, watchFiles } from "./server.js";
import { editSetting } from "./settings.js";

let latest = 0;

async function refresh() {
  const turn = ++latest;
  const html = await load(`${kit}event/outlook`);
  if (turn !== latest || html === null) return;
  const fragment = parsed(html);
  showFaults(fragment.getElementById("found-faults"));
  document.getElementById("terms").disabled = fragment.getElementById("outlook").dataset.isEvent !== "true";
  swap(fragment);
}

on("click", "#start", async () => {
  const started = await send(`${kit}event/start`);
  if (started) await go(started.go);
});

editList(document.querySelector(".list-box"), refresh);
for (const field of document.querySelectorAll(".field")) editSetting(field, refresh);
refresh();
watchFiles();
takeOffers();
