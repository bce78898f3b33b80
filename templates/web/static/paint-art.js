// How a square looks, in the sheets' colours and art.

import { byId, create } from "./fragments.js";
import { beside } from "./paint-grid.js";

export const box = JSON.parse(byId("inputs").dataset.box);
export const brushes = new Map(box.brushes.map((brush) => [brush.mark, brush]));
const theme = getComputedStyle(document.documentElement);
export const color = (name) => theme.getPropertyValue(`--${name}`);
// Under this many pixels, a square has only its colour.
const SMALLEST_ART = 11;
const emblems = {};
await Promise.allSettled([
  document.fonts.load("700 1em Display"),
  document.fonts.load("700 1em Body"),
  ...Object.keys(box.tones).map(async (letter) => {
    const image = Object.assign(new Image(), { src: `/look/${letter}.svg` });
    await image.decode();
    emblems[letter] = image;
  }),
]);

// A kit file may mix more colours than any brush has.
const lookOf = (mark) => brushes.get(mark)?.look ?? "terrain";
const isOutside = (mark) => mark === undefined || ["void", "sea"].includes(lookOf(mark));

function wash(pen, name, strength, outline = "M0 0H100V100H0Z") {
  Object.assign(pen, { fillStyle: color(name), globalAlpha: strength });
  pen.fill(new Path2D(outline));
  pen.globalAlpha = 1;
}

function rule(pen, name, width, path, strength = 1) {
  Object.assign(pen, { strokeStyle: color(name), lineWidth: width, globalAlpha: strength });
  pen.stroke(new Path2D(path));
  pen.globalAlpha = 1;
}

function letter(pen, words, name, font, x, y) {
  Object.assign(pen, { fillStyle: color(name), font: `700 ${font}`, textAlign: "center" });
  pen.fillText(words, x, y);
}

// Each draws in a square of 100.
const LOOKS = {
  ground: (pen) => wash(pen, "parchment", 0.1),
  unknown(pen, _, hasArt) {
    wash(pen, "parchment", 0.2);
    if (hasArt) letter(pen, "?", "parchment", "52px Display", 50, 67);
  },
  terrain(pen, mark, hasArt) {
    const letters = [...mark];
    const step = 200 / letters.length;
    letters.forEach((each, place) => {
      const [from, to] = [place * step, (place + 1) * step];
      wash(pen, box.tones[each], hasArt ? 0.27 : 0.6, `M${from} 0H${to}L0 ${to}V${from}Z`);
    });
    // The emblems come on white paper.
    pen.globalCompositeOperation = "multiply";
    letters.forEach((each, place) => {
      const side = letters.length > 1 ? 100 / letters.length : 88;
      const at = letters.length > 1 ? 4 + (place * (92 - side)) / (letters.length - 1) : 6;
      if (hasArt && emblems[each]) pen.drawImage(emblems[each], at, at, side, side);
    });
  },
  wall(pen, _, hasArt) {
    wash(pen, "colorless", hasArt ? 0.6 : 1);
    if (hasArt) rule(pen, "ink", 2.5, "M0 33H100M0 67H100M50 0V33M25 33V67M75 33V67M50 67V100M0 0H100", 0.55);
  },
  void(pen) {
    wash(pen, "desk", 1);
    rule(pen, "line", 2.5, "M0 50L50 0M0 100L100 0M50 100L100 50");
  },
  sea(pen) {
    wash(pen, "sea", 0.16);
    rule(pen, "sea", 1, "M0 25q12.5-6 25 0t25 0t25 0t25 0M0 75q12.5-6 25 0t25 0t25 0t25 0", 0.45);
  },
  star(pen, mark, hasArt) {
    wash(pen, "parchment", 0.1);
    wash(
      pen,
      "ink",
      1,
      "M50 2L63 18L84 16L82 37L98 50L82 63L84 84L63 82L50 98L37 82L16 84L18 63L2 50L18 37L16 16L37 18Z",
    );
    if (hasArt) letter(pen, mark, "card", "62px Body", 50, 70);
  },
};

function tile(mark, side, hasArt) {
  const canvas = create("canvas", { width: side, height: side });
  const pen = canvas.getContext("2d");
  pen.scale(side / 100, side / 100);
  wash(pen, "card", 1);
  LOOKS[lookOf(mark)](pen, mark, hasArt);
  pen.resetTransform();
  if (side > 5) rule(pen, "accent", 1, `M0.5 ${side}V0.5H${side}`, 0.2);
  return canvas;
}

/** Gives a function that draws one square. `side` and `margin` are in the canvas's pixels, `scale` to each of the page's. */
export function squareDrawer(canvas, side, margin, scale) {
  const pen = canvas.getContext("2d");
  const tiles = new Map();
  const heavy = Math.max(1, Math.round(Math.min(side / 8, 2 * scale)));
  return (grid, [row, column]) => {
    const mark = grid[row][column];
    const [x, y] = [margin + column * side, margin + row * side];
    if (!tiles.has(mark)) tiles.set(mark, tile(mark, side, side / scale >= SMALLEST_ART));
    pen.drawImage(tiles.get(mark), x, y);
    if (isOutside(mark)) return;
    // A heavy line follows the map's outline and goes round each wall.
    pen.fillStyle = color("ink");
    beside([row, column]).forEach(([nextRow, nextColumn], edge) => {
      const next = grid[nextRow]?.[nextColumn];
      if (!isOutside(next) && (lookOf(mark) !== "wall" || lookOf(next) === "wall")) return;
      const [across, down] = edge % 2 ? [heavy, side] : [side, heavy];
      pen.fillRect(edge === 1 ? x + side - heavy : x, edge === 2 ? y + side - heavy : y, across, down);
    });
  };
}

/** A brush's swatch, or a small picture of a map. */
export function drawSample(canvas) {
  const grid = JSON.parse(canvas.dataset.sample);
  const side = Math.ceil(128 / Math.max(grid.length, grid[0].length));
  Object.assign(canvas, { width: grid[0].length * side, height: grid.length * side });
  const draw = squareDrawer(canvas, side, 0, grid.length > 1 ? 2 : 1);
  for (const row of grid.keys()) for (const column of grid[row].keys()) draw(grid, [row, column]);
}
