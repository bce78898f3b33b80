// Choosing a card's printing, which is saved in the kit file.

import "./edits.js";
import { on } from "./fragments.js";
import { takeOffers } from "./offers.js";
import { go, kit, send } from "./server.js";

on("click", "[data-card]", async ({ dataset }, event) => {
  if (event.detail > 1) return;
  const edit = [["cards", "printings", dataset.card], dataset.printing ?? null];
  if (await send(`${kit}edits`, { edits: [edit], what: `the printing of ${dataset.card}` })) go(`${kit}pictures`);
});

takeOffers();
