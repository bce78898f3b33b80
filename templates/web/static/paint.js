// The painter: mouse, touch and keys make strokes, and each stroke is a step of the history.

import { byId, on } from "./fragments.js";
import { takeOffers } from "./offers.js";
import { box, brushes, drawSample } from "./paint-art.js";
import { board, describe, frame, place, show, showSquareFaults, squareAt } from "./paint-board.js";
import { around, line, opposite, painted, patch, resized, same, sizeOf } from "./paint-grid.js";
import { History } from "./paint-history.js";
import { refresh } from "./preview.js";
import { kit, load, sayChangedElsewhere, seen, watchFiles } from "./server.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PAGE_ROWS = 10;
// A browser takes seconds over the picture of a larger board, and the brush would stick. So that is drawn on request.
const MOST_SQUARES_FOLLOWED = 900;
const PAUSE_MS = 60;
const chosen = (name) => document.querySelector(`[name=${name}]:checked`).value;
const options = () => ({ mirror: byId("mirror")?.checked, blank: box.blank });
const history = new History(JSON.parse(byId("inputs").dataset.painting), {
  onChange: showStep,
  onSaved: showProofSoon,
});
let cursor = [0, 0];
// The stroke in hand: the grid as it has left it, and its last square.
let stroke = null;
let proofTimer;

function showStep() {
  const { grid, side, faults, unreadable } = history.now;
  const [rows, columns] = sizeOf(grid);
  if (stroke && stroke.base !== grid && !same(stroke.base, grid)) stroke = null;
  show(stroke?.grid ?? grid);
  if (faults) showSquareFaults(faults);
  byId("unreadable").hidden = !unreadable;
  byId("why").textContent = unreadable ?? "";
  for (const [id, value] of Object.entries({ rows, columns, side })) {
    const field = byId(id);
    // What is being typed is left alone.
    if (value !== undefined && field.defaultValue !== String(value)) [field.defaultValue, field.value] = [value, value];
    field.disabled = !rows;
  }
  byId("undo").ariaDisabled = !history.can(-1);
  byId("redo").ariaDisabled = !history.can(1);
  board.ariaBusy = history.isSaving;
  moveCursor(cursor);
}

function showProofSoon() {
  const [rows, columns] = sizeOf(history.now.grid);
  clearTimeout(proofTimer);
  const isLarge = rows * columns > MOST_SQUARES_FOLLOWED;
  byId("large").hidden = !isLarge;
  byId("proof").classList.add("is-counting");
  if (!isLarge) proofTimer = setTimeout(showProof, PAUSE_MS);
}

function showProof() {
  byId("large").hidden = true;
  if (stroke || history.isSaving) proofTimer = setTimeout(showProof, PAUSE_MS);
  else refresh();
}

function moveCursor(square) {
  const { grid } = history.now;
  if (!grid.length) return;
  cursor = sizeOf(grid).map((count, axis) => Math.min(Math.max(square[axis], 0), count - 1));
  place(byId("cursor"), cursor);
  place(byId("twin-cursor"), opposite(grid, cursor));
  const words = describe(cursor);
  if (byId("under-cursor").textContent !== words) byId("under-cursor").textContent = words;
}

function paint(square) {
  const [brush, tool, base] = [brushes.get(chosen("brush")), chosen("tool"), history.now.grid];
  if (stroke && (same(stroke.last, square) || (tool === "fill" && !brush.once))) return;
  let squares = stroke ? line(stroke.last, square) : [square];
  if (!brush.once && tool === "wide") squares = squares.flatMap(around);
  if (!brush.once && tool === "fill") squares = patch(base, square);
  // What is dragged along leaves no trail.
  const under = brush.once ? base : (stroke?.grid ?? base);
  stroke = { base, grid: painted(under, squares, brush, options()), last: square };
  show(stroke.grid);
}

function endStroke() {
  const grid = stroke?.grid;
  stroke = null;
  if (grid && !same(grid, history.now.grid)) history.add({ grid });
}

function dropStroke() {
  stroke = null;
  showStep();
}

// A ready map has no squares of its own until printkit answers.
const isAwaitingMap = () => (history.now.asks?.ready || history.now.asks?.edits) && !history.now.text;

board.addEventListener("pointerdown", (event) => {
  // A second finger is for scrolling.
  if (!event.isPrimary) return dropStroke();
  if (event.button || isAwaitingMap()) return;
  board.setPointerCapture(event.pointerId);
  const square = squareAt(event);
  endStroke();
  if (chosen("tool") !== "move" && history.now.grid[square[0]]?.[square[1]]) paint(square);
  moveCursor(square);
});
board.addEventListener("pointermove", (event) => {
  if (!event.isPrimary) return;
  if (board.hasPointerCapture(event.pointerId)) {
    if (stroke) for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) paint(squareAt(each));
    else if (chosen("tool") === "move" && event.pointerType !== "touch")
      frame.scrollBy(-event.movementX, -event.movementY);
  }
  moveCursor(squareAt(event));
});
board.addEventListener("pointerup", endStroke);
board.addEventListener("pointercancel", dropStroke);

function squareForKey(key) {
  const [row, column] = cursor;
  if (key in ARROWS) return [row + ARROWS[key][0], column + ARROWS[key][1]];
  const jumps = { Home: [row, 0], End: [row, Infinity], PageUp: [row - PAGE_ROWS, column] };
  return { ...jumps, PageDown: [row + PAGE_ROWS, column] }[key];
}

board.addEventListener("keydown", (event) => {
  const square = squareForKey(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || isAwaitingMap()) return;
  if (square) {
    if (event.shiftKey) paint(cursor);
    moveCursor(square);
    if (event.shiftKey) paint(cursor);
    byId("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.key === " " || event.key === "Enter") {
    paint(cursor);
    endStroke();
  } else if (event.key === "Escape") dropStroke();
  else return;
  event.preventDefault();
});
board.addEventListener("keyup", (event) => event.key === "Shift" && endStroke());
board.addEventListener("blur", endStroke);

function undo(by) {
  endStroke();
  history.move(by);
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toUpperCase();
  if (event.altKey || event.target.closest("dialog, .size")) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z" && key !== "Y") return;
    undo(key === "Y" || event.shiftKey ? 1 : -1);
  } else {
    const brush = box.brushes.find((each) => each.key === key);
    if (!brush) return;
    endStroke();
    [...document.getElementsByName("brush")].find((input) => input.value === brush.mark).checked = true;
  }
  event.preventDefault();
});
on("click", "#large button", showProof);
on("click", "#undo", () => undo(-1));
on("click", "#redo", () => undo(1));

on("change", "#side", (field) => history.add({ grid: history.now.grid, asks: { side: field.value } }));
on("change", "#columns, #rows", (field) => {
  if (!field.reportValidity()) return;
  const size = sizeOf(history.now.grid).with(field.id === "rows" ? 0 : 1, field.valueAsNumber);
  if (!same(size, sizeOf(history.now.grid))) history.add({ grid: resized(history.now.grid, size, options()) });
});
on("click", "[data-ready]", (button) => {
  const { grid } = history.now;
  const [rows, columns] = sizeOf(grid.length ? grid : JSON.parse(button.firstChild.dataset.sample));
  history.add({ grid, asks: { ready: [button.dataset.ready, columns, rows] } });
  frame.scrollIntoView({ block: "nearest" });
});

/** Every download may write the record, which is no cause for alarm. */
async function followRecord() {
  const answer = await load(`${kit}map/now`);
  if (!answer) return;
  const { painting, record } = JSON.parse(answer);
  Object.assign(seen, record);
  if (painting.text === history.now.text) Object.assign(history.now, painting);
  showStep();
}

for (const canvas of document.querySelectorAll("[data-sample]")) drawSample(canvas);
showStep();
showProofSoon();
watchFiles(async (names) => {
  const others = names.filter((name) => name !== box.record);
  if (others.length) sayChangedElsewhere(others);
  else await followRecord();
  showProofSoon();
});
takeOffers((edits) => history.add({ grid: history.now.grid, asks: { edits } }));
