// Shows each problem and note beside what it is about, and marks its line.

import { byId, create } from "./fragments.js";

let shown = "";
let shownOn = null;

function homeOf({ file, key }) {
  const homes = [...document.querySelectorAll(".field, .list-box")];
  const byKey = key && homes.find((home) => home.dataset.faultsOfKey === key);
  return byKey || (file && homes.find((home) => home.dataset.faultsOfFile === file));
}

function mark(home, fault) {
  const line = create("div", { className: fault.className });
  line.style.setProperty("--line-number", fault.dataset.line);
  home.querySelector(".marks")?.append(line);
}

function signpostTo(fault) {
  const box = fault.closest(".field, .list-box").querySelector("textarea, input, select");
  const where = box.getAttribute("aria-label") ?? box.labels[0]?.textContent ?? "below";
  const button = create("button", { type: "button", className: "quiet", textContent: `Mend: ${where}` });
  button.addEventListener("click", () => {
    box.focus();
    fault.scrollIntoView({ block: "nearest" });
  });
  const words = fault.cloneNode(true);
  for (const extra of words.querySelectorAll(".offer, .where, .line")) extra.remove();
  const signpost = create("li", { className: "signpost", textContent: `${words.textContent.trim()} ` });
  signpost.append(button);
  return signpost;
}

/** `found` is the template that the server filled. */
export function showFaults(found) {
  const inputs = byId("inputs");
  if (found.innerHTML === shown && inputs === shownOn) return;
  [shown, shownOn] = [found.innerHTML, inputs];
  for (const list of document.querySelectorAll(".faults, .marks")) list.replaceChildren();
  for (const fault of [...found.content.children]) {
    const home = homeOf(fault.dataset);
    (home ? home.querySelector(".faults") : byId("other-faults")).append(fault);
    // With no box on this screen, the line cannot be gone to.
    if (!home) fault.querySelector(".line")?.replaceWith(`line ${fault.dataset.line}:`);
    if (home && fault.dataset.line && home.dataset.faultsOfFile === fault.dataset.file) mark(home, fault);
    if (home && fault.matches(".problem")) unfold(home);
  }
  // Its box may be out of sight, so the first problem is also told where the sheets would be.
  const first = inputs?.querySelector(".faults .problem");
  if (first && first.getBoundingClientRect().bottom > innerHeight) byId("other-faults").append(signpostTo(first));
  for (const box of document.querySelectorAll(".list-box:not(:focus-within)")) scrollToFirstProblem(box);
}

/** Why a file was not taken. It stays until something else is found. */
export function showRefusalBeside(home, lines) {
  home.querySelector(".refusal")?.remove();
  const refusal = create("li", { className: "refusal", textContent: lines.filter((line) => !line.label).join(" ") });
  home.querySelector(".faults").prepend(refusal);
  shown = "";
}

export function scrollToLine(box, line) {
  const text = box.querySelector("textarea");
  text.scrollTop = (line - 0.5) * Number.parseFloat(getComputedStyle(text).lineHeight) - text.clientHeight / 2;
}

export function scrollToFirstProblem(box) {
  const line = box.querySelector(".faults .problem")?.dataset.line;
  if (line && box.querySelector(".marks > *")) scrollToLine(box, line);
}

function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}
