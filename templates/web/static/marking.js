// Putting what was printed, or is owned already, in the box, with an Undo beside the news of it.

import { showAlert } from "./alert.js";
import { on } from "./fragments.js";
import { kit, send } from "./server.js";

/** `boxChanged` shows the screen anew. */
export function takeMarks(boxChanged) {
  async function change(address, fields) {
    const answer = await send(address, fields);
    if (!answer) return;
    const undo = answer.step ? [{ label: "Undo", data: { "box-step": answer.step } }] : [];
    showAlert([answer.said, ...undo], { isNews: true });
    await boxChanged();
  }

  on("click", "#mark-printed", (_, event) => event.detail <= 1 && change(`${kit}printed`));
  on("submit", "#owned", ({ elements }, event) => {
    event.preventDefault();
    change(`${kit}owned`, { part: elements.part.value, copies: Number(elements.copies.value) || null });
  });
  on("click", "[data-box-step]", ({ dataset }, event) => {
    if (event.detail <= 1) change("/box/undo", { step: Number(dataset.boxStep) });
  });
}
