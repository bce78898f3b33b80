// The buttons that follow a message's advice, on whichever screen it shows.

import { on } from "./fragments.js";
import { kit, send } from "./server.js";

/** `edited` is called once the kit file has changed, and `fetched` once there is new card data. */
export function takeOffers(edited = () => location.reload(), fetched = edited) {
  on("click", "[data-edits]", async (button) => {
    if (await send(`${kit}edits`, { edits: JSON.parse(button.dataset.edits) })) edited();
  });
  on("click", ".fetch-cards", async () => {
    if (await send("/cards/sync")) fetched();
  });
}
