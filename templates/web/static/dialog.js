// A screen's one dialog, which holds a form that the server draws.

import { lineOf } from "./alert.js";
import { on } from "./fragments.js";

const dialog = document.getElementById("dialog");

export function openForm(fragment) {
  dialog.replaceChildren(fragment);
  if (!dialog.open) dialog.showModal();
}

export function closeForm() {
  dialog.close();
}

export function showRefusal(form, problems) {
  const list = form.querySelector(".faults");
  list.replaceChildren(...problems.map((line) => lineOf("li", line)));
  list.scrollIntoView({ block: "nearest" });
}

on("click", "[data-close]", closeForm);
