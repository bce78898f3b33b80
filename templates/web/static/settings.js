// The fields that each stand for one key of the kit file.

import { takeFiles } from "./dropping.js";
import { losesWork, showEdits } from "./edits.js";
import { showRefusalBeside } from "./faults.js";
import { kit, send, upload } from "./server.js";

/** Null takes the key out, so that it has its default. */
function valueIn(input) {
  const text = input.value.trim();
  const { control } = input.dataset;
  if (control === "switch") return input.checked;
  if (!text) return null;
  if (control === "yes-no") return text === "yes";
  if (control === "list")
    return text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  if (control === "lines") return `${text}\n`;
  return control === "number" && /^-?\d{1,15}$/.test(text) ? Number(text) : text;
}

export function editSetting(field, changed) {
  const input = field.querySelector("[data-key]");
  const key = JSON.parse(input.dataset.key);
  const refusal = (lines) => showRefusalBeside(field, lines);
  const what = `the change to “${field.querySelector("label").textContent}”`;
  // Half a value is not worth saving to the kit, so the browser keeps it until the field is left.
  const unsaved = `${document.body.dataset.folder}${kit}${input.id}`;
  let lastSaved = input.value;
  input.addEventListener("input", () => localStorage.setItem(unsaved, JSON.stringify([lastSaved, input.value])));
  input.addEventListener("change", async () => {
    const { value } = input;
    const news = input.matches("textarea") && losesWork(lastSaved, value) ? "What was typed there is replaced." : "";
    const answer = showEdits(await send(`${kit}edits`, { edits: [[key, valueIn(input)]], what }, refusal), news);
    if (!answer) return;
    lastSaved = value;
    if (input.value === value) localStorage.removeItem(unsaved);
    changed(field);
  });
  const [typedOver, typed] = JSON.parse(localStorage.getItem(unsaved) ?? "[]");
  localStorage.removeItem(unsaved);
  if (typedOver?.trim() === input.defaultValue?.trim() && typed !== undefined) input.value = typed;
  // It may have been filled in before this script arrived.
  const [now, given] =
    input.type === "checkbox" ? [input.checked, input.defaultChecked] : [input.value, input.defaultValue];
  if (now !== (given ?? now)) input.dispatchEvent(new Event("change"));
  if (input.dataset.control !== "file") return;
  takeFiles(field, async (files) => {
    const result = showEdits(await upload(`${kit}uploaded`, files.slice(0, 1), { key, what }, refusal));
    if (!result) return;
    input.value = result.file;
    changed(field);
  });
}
