// The map on the screen: its squares, their numbers, the cursor and the faults.

import { byId, create } from "./fragments.js";
import { box, brushes, color, squareDrawer } from "./paint-art.js";
import { beside, same, sizeOf } from "./paint-grid.js";

// In the page's pixels.
const MARGIN = 22;
const LARGEST_SQUARE = 150;
const NUMBER_ROOM = 20;
// Phones refuse a larger canvas.
const LARGEST_CANVAS = 4000;
const ZOOM_STEP = 1.6;
export const frame = byId("frame");
export const board = byId("board");
const canvas = byId("squares");
let grid = [];
let faults = [];
let zoom = 1;
let side = 0;
let drawSquare;

const rowName = (row) => String(box.rowsCountUpward ? grid.length - row : row + 1);

function layOut() {
  const [rows, columns] = sizeOf(grid);
  if (!rows) return;
  const tallest = Number.parseFloat(getComputedStyle(frame).maxHeight);
  const fitting = Math.min((frame.offsetWidth - 2 * MARGIN - 10) / columns, (tallest - 2 * MARGIN - 10) / rows);
  const wanted = Math.max(2, Math.min(fitting * zoom, LARGEST_SQUARE));
  const most = Math.min(devicePixelRatio, LARGEST_CANVAS / (wanted * Math.max(rows, columns) + 2 * MARGIN));
  const [pixels, margin] = [Math.max(1, Math.floor(wanted * most)), Math.round(MARGIN * most)];
  const scale = margin / MARGIN;
  side = pixels / scale;
  Object.assign(canvas, { width: columns * pixels + 2 * margin, height: rows * pixels + 2 * margin });
  canvas.style.width = `${canvas.width / scale}px`;
  board.style.setProperty("--side", `${side}px`);
  board.style.setProperty("--margin", `${MARGIN}px`);
  drawSquare = squareDrawer(canvas, pixels, margin, scale);
  for (const row of grid.keys()) for (const column of grid[row].keys()) drawSquare(grid, [row, column]);
  drawNumbers(scale);
  byId("zoom-out").ariaDisabled = zoom === 1;
  byId("zoom-in").ariaDisabled = wanted === LARGEST_SQUARE;
}

function drawNumbers(scale) {
  const [rows, columns] = sizeOf(grid);
  const pen = canvas.getContext("2d");
  const every = [1, 2, 5, 10].find((step) => step * side >= NUMBER_ROOM) ?? 20;
  const middle = (place) => MARGIN + (place + 0.5) * side;
  pen.scale(scale, scale);
  Object.assign(pen, {
    fillStyle: color("accent"),
    font: "700 13px Body",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let column = every - 1; column < columns; column += every) {
    for (const y of [0, MARGIN + rows * side]) pen.fillText(box.columnNames[column], middle(column), y + MARGIN / 2);
  }
  for (const row of grid.keys()) {
    if (rowName(row) % every) continue;
    for (const x of [0, MARGIN + columns * side]) pen.fillText(rowName(row), x + MARGIN / 2, middle(row));
  }
  pen.resetTransform();
}

/** Draws only the squares that differ from what is shown. */
export function show(next) {
  const old = grid;
  grid = next;
  board.hidden = !grid.length;
  if (!same(sizeOf(old), sizeOf(grid))) {
    zoom = 1;
    layOut();
    return;
  }
  for (const row of grid.keys()) {
    for (const column of grid[row].keys()) {
      if (grid[row][column] === old[row][column]) continue;
      for (const near of [[row, column], ...beside([row, column])])
        if (grid[near[0]]?.[near[1]]) drawSquare(grid, near);
    }
  }
}

/** It may be off the grid. */
export function squareAt({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [clientY - top, clientX - left].map((offset) => Math.floor((offset - MARGIN) / side));
}

export function place(element, [row, column]) {
  element.style.setProperty("--row", row);
  element.style.setProperty("--column", column);
  return element;
}

export function describe([row, column]) {
  const name = box.columnNames[column];
  const mark = grid[row][column];
  const here = faults.filter((fault) => fault.squares.some((square) => square[0] === row && square[1] === column));
  const what = [brushes.get(mark)?.name ?? mark, ...here.map((fault) => fault.words)].join(". ");
  return `${name}${/\d$/.test(name) ? "," : ""}${rowName(row)} · ${what}`;
}

function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function showSquareFaults(found) {
  faults = found;
  const [rows, columns] = sizeOf(grid);
  const shades = svg("svg", { viewBox: `0 0 ${columns} ${rows}` });
  const hasProblem = faults.some((fault) => !fault.is_note);
  const tags = [];
  for (const { words, squares, is_note: isNote } of faults) {
    const kind = isNote ? "note" : "problem";
    shades.prepend(svg("path", { class: kind, d: squares.map(([y, x]) => `M${x} ${y}h1v1h-1z`).join("") }));
    if (isNote && hasProblem) continue;
    const tag = create("p", { className: `tag ${kind}`, textContent: words });
    tag.classList.toggle("leftward", squares[0][1] >= columns / 2);
    tags.push(place(tag, squares[0]));
  }
  byId("square-faults").replaceChildren(shades, ...tags);
}

/** The middle of the view stays where it is. */
function zoomBy(factor, button) {
  if (button.ariaDisabled === "true" || !grid.length) return;
  const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
  zoom = zoom * factor < 1.1 ? 1 : zoom * factor;
  layOut();
  frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight - frame.clientHeight / 2);
}

byId("zoom-in").addEventListener("click", (event) => zoomBy(ZOOM_STEP, event.target));
byId("zoom-out").addEventListener("click", (event) => zoomBy(1 / ZOOM_STEP, event.target));
addEventListener("resize", layOut);
