// The projector's view: follows the record, and shows a long list a page at a time.

import { showTime } from "./clock.js";
import { on, parsed, swap } from "./fragments.js";
import { kit, seen, watchFiles } from "./server.js";

const PAGE_MS = 8000;
const RETRY_MS = 2000;
const LEAST_LINES = 4;
// Any more lines, or columns narrower than so many lines' height, could not be read across a room.
const ROOMY = { mostLines: 8, columnWidth: 5 };
// In a crowd, a name has no second line, so that it comes round sooner.
const DENSE = { mostLines: 13, columnWidth: 7.2 };
const CROWD = 72;
// A name that would be smaller than this on one line takes more lines.
const LEAST_SCALE = 0.55;
const byId = (id) => document.getElementById(id);
let page = 0;
let turnedAt = Date.now();

/** The fewest lines, and so the largest names, that put everyone on one page. */
function gridFor(count, { width, height }) {
  const { mostLines, columnWidth } = count > CROWD ? DENSE : ROOMY;
  const columnsAt = (lines) => Math.max(1, Math.floor(width / ((height / lines) * columnWidth)));
  let lines = Math.min(mostLines, Math.max(LEAST_LINES, Math.ceil((height * columnWidth) / width)));
  while (lines < mostLines && lines * columnsAt(lines) < count) lines += 1;
  const pages = Math.ceil(count / (lines * columnsAt(lines)));
  const each = Math.ceil(count / pages);
  const columns = Math.ceil(each / lines);
  return {
    pages,
    each,
    columns,
    rows: Math.ceil(each / columns),
    pitch: Math.min(height / lines, width / columnWidth),
  };
}

/** Smaller and never cut short, since two names may differ only at their ends. */
function fitName(name) {
  name.classList.remove("is-long");
  name.style.fontSize = "";
  if (name.scrollWidth <= name.clientWidth) return;
  const scale = (0.97 * name.clientWidth) / name.scrollWidth;
  name.classList.toggle("is-long", scale < LEAST_SCALE);
  // Wrapped, a name takes up room by its area, and about a third of that is lost at the lines' ends.
  name.style.fontSize = `${scale < LEAST_SCALE ? Math.min(LEAST_SCALE, 0.85 * Math.sqrt(scale)) : scale}em`;
}

function showPage() {
  const wall = byId("wall");
  const items = [...wall.querySelectorAll(":scope > li")];
  byId("page-number").textContent = "";
  if (!items.length) return;
  const { pages, each, columns, rows, pitch } = gridFor(items.length, wall.getBoundingClientRect());
  wall.classList.toggle("is-dense", items.length > CROWD);
  page = (page + pages) % pages;
  for (const [name, value] of Object.entries({ columns, rows, pitch: `${pitch}px` })) {
    wall.style.setProperty(`--${name}`, value);
  }
  const shown = items.slice(page * each, (page + 1) * each);
  for (const item of items) item.hidden = !shown.includes(item);
  for (const item of shown) fitName(item.querySelector("b"));
  const span = `${shown[0].dataset.mark} to ${shown.at(-1).dataset.mark}`;
  if (pages > 1) byId("page-number").textContent = `${span} · page ${page + 1} of ${pages}`;
}

function turnTo(number) {
  [page, turnedAt] = [number, Date.now()];
  showPage();
}

/** The room is never shown an error: what is on the wall stays until printkit answers. */
async function follow() {
  const answer = await fetch(`${kit}projector/view${location.search}`).then(
    (sent) => (sent.ok ? sent.json() : null),
    () => null,
  );
  if (!answer) return setTimeout(follow, RETRY_MS);
  const { key } = byId("wall").dataset;
  Object.assign(seen, answer.saved);
  swap(parsed(answer.html));
  showTime();
  if (byId("wall").dataset.key === key) showPage();
  else turnTo(0);
}

on("click", "#hold", (button) => {
  button.ariaPressed = button.ariaPressed !== "true";
});
on("click", "#fill", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
on("keydown", "body", (_, event) => {
  const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
  if (step) turnTo(page + step);
});
setInterval(() => {
  if (byId("hold").ariaPressed !== "true" && Date.now() - turnedAt >= PAGE_MS) turnTo(page + 1);
}, PAGE_MS / 16);
new ResizeObserver(showPage).observe(byId("main"));
document.fonts.ready.then(showPage);
watchFiles(follow);
