// The boxes that hold decklists and other files: typing, dropping and mending.

import { takeFiles } from "./dropping.js";
import { losesWork, showEdits, stepEdits } from "./edits.js";
import { scrollToFirstProblem, scrollToLine, showRefusalBeside } from "./faults.js";
import { kit, send, upload } from "./server.js";

// Half a card's name is not worth looking up, so typing waits for a pause. Pasting does not.
const TYPING_MS = 600;

// What printkit reads as one space, or as nothing.
const GAP = "[\\s\\p{Cf}]*";

/** The text with one name changed, on its line if it is there. */
export function mended(text, line, written, meant) {
  const letters = [...written.replace(/\s/g, "")].map((letter) => letter.replace(/[$()*+./?[\\\]^{|}]/, "\\$&"));
  const name = new RegExp(letters.join(GAP), "u");
  const lines = text.normalize().split("\n");
  const at = name.test(lines[line - 1] ?? "") ? line - 1 : lines.findIndex((each) => name.test(each));
  if (at < 0) return text;
  const found = name.exec(lines[at]);
  const [before, after] = [lines[at].slice(0, found.index), lines[at].slice(found.index + found[0].length)];
  const isBareCell = before.endsWith(",") || after.startsWith(",");
  return lines.with(at, before + (isBareCell && meant.includes(",") ? `"${meant}"` : meant) + after).join("\n");
}

/** `changed` is called with the box after each save, and may return a promise of its faults being shown. */
export function editList(box, changed) {
  const text = box.querySelector("textarea");
  const key = JSON.parse(box.dataset.key);
  const refusal = (lines) => showRefusalBeside(box, lines);
  let timer = null;
  // Some keyboards and tools paste a line at a time. What comes during a save waits, and goes as one.
  let saving = null;
  let lastSent = text.defaultValue;
  const called = `“${text.ariaLabel}”`;
  // The browser's own undo knows only what was typed, and is wrong once a script has set the text.
  let hasTyping = false;
  let wasSet = false;

  async function saved(result, { withText = false, isReplaced = withText && text.value.trim() !== "" } = {}) {
    if (!showEdits(result, isReplaced ? `What was in ${called} is replaced.` : "")) return;
    if ("file" in result) {
      box.dataset.faultsOfFile = result.file;
      box.querySelector(".file-name").textContent = result.file;
    }
    if (withText) {
      text.value = result.text ?? "";
      [lastSent, wasSet] = [text.value, true];
      box.querySelector(".lines").hidden = result.text === null;
      box.querySelector(".kept").hidden = result.text !== null;
    }
    await changed(box);
  }

  async function save({ isTyping = true } = {}) {
    clearTimeout(timer);
    timer = null;
    const name = box.closest(".chair")?.querySelector("input").value || box.dataset.called;
    const isReplaced = losesWork(lastSent, text.value);
    const step = { what: `the change to ${called}`, is_typing: isTyping && !isReplaced };
    lastSent = text.value;
    saving = send(`${kit}typed`, { key, text: lastSent, name, ...step }, refusal).finally(() => {
      saving = null;
    });
    await saved(await saving, { isReplaced });
  }

  text.addEventListener("input", async (event) => {
    clearTimeout(timer);
    hasTyping = true;
    if (event.data?.length === 1 || event.inputType?.startsWith("deleteContent") || event.isComposing) {
      timer = setTimeout(save, TYPING_MS);
      return;
    }
    if (saving) {
      await saving;
      if (text.value === lastSent) return;
    }
    await save({ isTyping: event.inputType === "insertLineBreak" });
    if (event.inputType !== "insertLineBreak") scrollToFirstProblem(box);
  });
  box.addEventListener("keydown", async (event) => {
    const letter = event.key.toUpperCase();
    if (!(event.ctrlKey || event.metaKey) || (letter !== "Z" && letter !== "Y") || (hasTyping && !wasSet)) return;
    event.preventDefault();
    if (timer) await save();
    text.focus();
    await stepEdits(letter === "Y" || event.shiftKey ? "redo" : "undo");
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
      await saved(await send(`${kit}sample`, { key, what: `the sample in ${called}` }, refusal), { withText: true });
    } else if (target.matches(".mend")) {
      const { scrollTop } = text;
      text.value = mended(text.value, line, target.dataset.written, target.dataset.meant);
      text.scrollTop = scrollTop;
      wasSet = true;
      await save({ isTyping: false });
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
    else
      await saved(await upload(`${kit}uploaded`, files, { key, what: `the file in ${called}` }, refusal), {
        withText: true,
      });
  });
}
