// Finding a table by its number, or anyone by a part of their name.

import { on } from "./fragments.js";

const byId = (id) => document.getElementById(id);
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Hides the rows of `pane` that are not wanted. */
export function narrow(pane = byId("pane")) {
  const wanted = plain(byId("find").value.trim());
  const isTables = pane.matches(".tables");
  const onlyOut = isTables && byId("only-out").checked;
  const isNumber = isTables && /^\d+$/.test(wanted);
  const rows = [...pane.querySelectorAll("[data-names]")];
  for (const row of rows) {
    const isFound = isNumber ? row.dataset.table === wanted : !wanted || plain(row.dataset.names).includes(wanted);
    row.hidden = !isFound || (onlyOut && !row.matches(".is-out"));
  }
  byId("none-found").hidden = !rows.length || rows.some((row) => !row.hidden);
}

/** Once a result is in, the box is ready for the next slip. */
export function findAnother(number) {
  const find = byId("find");
  const rows = byId("pane").querySelectorAll("[data-table]:not([hidden])");
  if (!find.value || [...rows].some((row) => row.dataset.table !== String(number))) return;
  find.value = "";
  narrow();
  find.focus({ preventScroll: true });
}

on("input", "#finder", () => narrow());
on("keydown", "#find", (_, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  byId("pane").querySelector("[data-names]:not([hidden]) button")?.focus();
});
on("keydown", ".tables [data-table] button", (button, event) => {
  const buttons = [...button.closest("li").querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) buttons[buttons.indexOf(button) + step]?.focus();
});
on("keydown", "body", (_, event) => {
  if (event.key !== "/" || event.target.matches("input, select") || byId("dialog").open) return;
  event.preventDefault();
  byId("find")?.select();
  byId("find")?.focus();
});
