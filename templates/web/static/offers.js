// The buttons that follow a message's advice, on whichever screen it shows.

import { showEdits } from "./edits.js";
import { byId, on } from "./fragments.js";
import { go, kit, send } from "./server.js";

const reload = () => location.reload();

/** Saves a button's edits to the kit file, and then calls `edited`. */
export function savingEdits(edited = reload) {
  return async (edits, label) => {
    const answer = await send(`${kit}edits`, { edits, what: `“${label}”` });
    if (showEdits(answer, `The kit is changed: “${label}”.`)) edited();
  };
}

/** `edit` is given the edits that a button stands for, and `fetched` is called once there is new card data. */
export function takeOffers(edit = savingEdits(), fetched = reload) {
  on("click", "[data-edits]", (button, event) => {
    if (event.detail <= 1) edit(JSON.parse(button.dataset.edits), button.textContent);
  });
  on("click", "[data-fetch]", async () => {
    if (await send("/cards/sync")) fetched();
  });
  on("click", "[data-go-on]", async ({ dataset }, event) => {
    if (event.detail <= 1 && (await send(`${kit}go-on`, { choice: dataset.goOn, record: dataset.record }))) reload();
  });
  on("click", "[data-desk-form]", () => {
    // The desk opens its own forms.
    if (!byId("dialog")) go(`${kit}event/`);
  });
}
