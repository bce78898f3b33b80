// Saving an edit to the kit's own files, and the buttons that undo and redo such edits.

import { byId, on } from "./fragments.js";
import { kit, send } from "./server.js";

// Typing that removes more letters than this is a step of its own.
const FEW_LETTERS = 30;
const notice = byId("removed");
let showAgain = () => location.reload();

/** Whether going from one text to the other loses more than a slip of the finger would. */
export function losesWork(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  const lost = before.slice(start, before.length - end).trim();
  return lost.length > FEW_LETTERS || (lost !== "" && lost === before.trim());
}

/** Call it with each saved edit's answer. With `news`, Undo is also offered where it cannot be missed. */
export function showEdits(answer, news = "") {
  if (!answer || !notice) return answer;
  for (const [direction, what] of Object.entries(answer.edits)) {
    const button = byId(`${direction}-edit`);
    button.disabled = !what;
    button.title = what && `${button.textContent} ${what}`;
  }
  notice.hidden = !news;
  notice.querySelector("span").textContent = news;
  return answer;
}

export async function stepEdits(direction) {
  if (showEdits(await send(`${kit}edits/${direction}`))) await showAgain();
}

/** For a screen that can show its files anew without being loaded again. */
export function afterStepping(redraw) {
  showAgain = redraw;
}

on("click", "[data-step-edits]", (button, event) => {
  if (event.detail <= 1) stepEdits(button.dataset.stepEdits);
});
