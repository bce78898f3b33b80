// The bar that says what went wrong.

import { byId, create } from "./fragments.js";

const bar = byId("alert");
const reload = byId("alert-reload");

export function showAlert(lines, { offerReload = false, isNews = false } = {}) {
  const paragraphs = lines.map((line) => create("p", { textContent: line }));
  byId("alert-lines").replaceChildren(...paragraphs);
  reload.hidden = !offerReload;
  bar.classList.toggle("is-news", isNews);
  bar.hidden = false;
}

export function clearAlert() {
  // A file that changed elsewhere stays changed, whatever else succeeds.
  if (reload.hidden) bar.hidden = true;
}

reload.addEventListener("click", () => location.reload());
byId("alert-close").addEventListener("click", () => {
  bar.hidden = true;
});
