// The boxes that hold decklists and other files: typing, dropping and mending.

import { takeFiles } from "./dropping.js";
import { scrollToFirstProblem, scrollToLine, showRefusalBeside } from "./faults.js";
import { kit, send, upload } from "./server.js";

// Half a card's name is not worth looking up, so typing waits for a pause. Pasting does not.
const TYPING_MS = 600;

/** The text with one name changed, on its line if it is there. */
export function mended(text, line, written, meant) {
  const start = text.split("\n", line - 1).reduce((length, each) => length + each.length + 1, 0);
  const at = text.includes(written, start) ? text.indexOf(written, start) : text.indexOf(written);
  if (at < 0) return text;
  const [before, after] = [text.slice(0, at), text.slice(at + written.length)];
  const isBareCell = before.endsWith(",") || after.startsWith(",");
  return before + (isBareCell && meant.includes(",") ? `"${meant}"` : meant) + after;
}

/** `changed` is called with the box after each save, and may return a promise of its faults being shown. */
export function editList(box, changed) {
  const text = box.querySelector("textarea");
  const key = JSON.parse(box.dataset.key);
  const refusal = (lines) => showRefusalBeside(box, lines);
  let timer = null;
  // Some keyboards and tools paste a line at a time. What comes during a save waits, and goes as one.
  let saving = null;
  let lastSent = null;

  async function saved(result, { withText = false } = {}) {
    if (!result) return;
    if ("file" in result) {
      box.dataset.faultsOfFile = result.file;
      box.querySelector(".file-name").textContent = result.file;
    }
    if (withText) {
      text.value = result.text ?? "";
      box.querySelector(".lines").hidden = result.text === null;
      box.querySelector(".kept").hidden = result.text !== null;
    }
    await changed(box);
  }

  async function save() {
    clearTimeout(timer);
    timer = null;
    const name = box.closest(".chair")?.querySelector("input").value || box.dataset.called;
    lastSent = text.value;
    saving = send(`${kit}typed`, { key, text: lastSent, name }, refusal).finally(() => {
      saving = null;
    });
    await saved(await saving);
  }

  text.addEventListener("input", async (event) => {
    clearTimeout(timer);
    if (event.data?.length === 1 || event.inputType?.startsWith("deleteContent") || event.isComposing) {
      timer = setTimeout(save, TYPING_MS);
      return;
    }
    if (saving) {
      await saving;
      if (text.value === lastSent) return;
    }
    await save();
    if (event.inputType !== "insertLineBreak") scrollToFirstProblem(box);
  });
  // It may have been pasted into before this script arrived.
  if (text.value !== text.defaultValue) save();
  text.addEventListener("blur", () => timer && save());
  addEventListener("beforeunload", (event) => timer && save() && event.preventDefault());
  text.addEventListener("scroll", () => {
    box.querySelector(".marks").style.translate = `0 ${-text.scrollTop}px`;
  });

  box.addEventListener("click", async ({ target }) => {
    const line = Number(target.closest(".faults li")?.dataset.line);
    if (target.matches("[data-sample]")) {
      await saved(await send(`${kit}sample`, { key }, refusal), { withText: true });
    } else if (target.matches(".mend")) {
      const { scrollTop } = text;
      text.value = mended(text.value, line, target.dataset.written, target.dataset.meant);
      text.scrollTop = scrollTop;
      await save();
      scrollToFirstProblem(box);
      (box.querySelector(".mend") ?? text).focus({ preventScroll: true });
    } else if (target.matches(".line")) {
      const lines = text.value.split("\n", line);
      const end = lines.join("\n").length;
      text.focus();
      text.setSelectionRange(end - lines.at(-1).length, end);
      scrollToLine(box, line);
    }
  });

  if (!key.length) return;
  takeFiles(box, async (files) => {
    if (files.length > 1) refusal(["Drop one file on each box."]);
    else await saved(await upload(`${kit}uploaded`, files, { key }, refusal), { withText: true });
  });
}
