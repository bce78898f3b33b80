// The fields that each stand for one key of the kit file.

import { takeFiles } from "./dropping.js";
import { showRefusalBeside } from "./faults.js";
import { kit, send, upload } from "./server.js";

/** Null takes the key out, so that it has its default. */
function valueIn(input) {
  const text = input.value.trim();
  const { control } = input.dataset;
  if (control === "switch") return input.checked;
  if (!text) return null;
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
  input.addEventListener("change", async () => {
    if (await send(`${kit}edits`, { edits: [[key, valueIn(input)]] }, refusal)) changed(field);
  });
  // It may have been filled in before this script arrived.
  const [now, given] =
    input.type === "checkbox" ? [input.checked, input.defaultChecked] : [input.value, input.defaultValue];
  if (now !== (given ?? now)) input.dispatchEvent(new Event("change"));
  if (input.dataset.control !== "file") return;
  takeFiles(field, async (files) => {
    const result = await upload(`${kit}uploaded`, files.slice(0, 1), { key }, refusal);
    if (!result) return;
    input.value = result.file;
    changed(field);
  });
}
