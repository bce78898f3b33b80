// The bar that says what went wrong.

import { byId, create } from "./fragments.js";

const bar = byId("alert");
const lines = byId("alert-lines");
const reload = byId("alert-reload");
const main = byId("main");

/** A line of a refusal is a sentence, or the offer of a button. */
export function lineOf(tag, line) {
  if (!line.label) return create(tag, { textContent: line });
  const button = create("button", { type: "button", className: "quiet offer", textContent: line.label });
  for (const [name, value] of Object.entries(line.data)) button.setAttribute(`data-${name}`, value);
  const holder = create(tag, { className: "offered" });
  holder.append(button);
  return holder;
}

export function showAlert(said, { offerReload = false, isNews = false } = {}) {
  lines.replaceChildren(...said.map((line) => lineOf("p", line)));
  reload.hidden = !offerReload;
  bar.classList.toggle("is-news", isNews);
  bar.hidden = false;
  // An open dialog covers the page, and makes it deaf.
  const dialog = document.querySelector("dialog[open]");
  if (!dialog) return main.before(bar);
  dialog.prepend(bar);
  dialog.addEventListener("close", () => main.before(bar), { once: true });
}

/** With `only`, if that is what it says. */
export function clearAlert(only = "") {
  // A file that changed elsewhere stays changed, whatever else succeeds.
  if (reload.hidden && (!only || lines.textContent === only)) bar.hidden = true;
}

reload.addEventListener("click", () => location.reload());
byId("alert-close").addEventListener("click", () => {
  bar.hidden = true;
});
