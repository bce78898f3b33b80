// The campaign's forms, and the command that each stands for.

import { on } from "./fragments.js";

function entriesOf(control) {
  const row = control.closest(".spell-row");
  const entries = row ? [`${row.querySelector("select")?.value ?? 1} ${control.value}`] : control.value.split("\n");
  // Two piles may hold the same spell, so each entry says which it is from.
  const mark = control.closest(".pile")?.dataset.mark ?? "";
  return entries.filter((entry) => entry.trim()).map((entry) => entry.trim() + mark);
}

export function commandOf(form) {
  const command = JSON.parse(form.dataset.fixed);
  for (const control of form.querySelectorAll("[name]:enabled")) {
    const { name, value, dataset } = control;
    if (control.matches("input:not(:checked)")) continue;
    if ("list" in dataset) command[name] = [...(command[name] ?? []), ...entriesOf(control)];
    else command[name] = "switch" in dataset ? true : value;
  }
  return command;
}

on("change", "#dialog form", (form) => {
  for (const group of form.querySelectorAll("[data-when]")) {
    group.hidden = form.elements[group.dataset.when].value !== group.dataset.is;
    group.disabled = group.hidden;
  }
});
on("input", ".pile [type=search]", (search) => {
  for (const row of search.closest(".pile").querySelectorAll(".spell-row")) {
    const { checked, value } = row.querySelector("input");
    row.hidden = !checked && !value.toLowerCase().includes(search.value.trim().toLowerCase());
  }
});
on("keydown", ".pile [type=search]", (search, event) => {
  if (event.key !== "Enter") return;
  // It ticks the first that was found, and must not record the command.
  event.preventDefault();
  if (search.value.trim())
    search.closest(".pile").querySelector(".spell-row:not([hidden]) input:not(:checked)")?.click();
  search.select();
});
