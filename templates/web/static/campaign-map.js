// The map's buttons: where they lie, which is chosen, and which are lit.

import { byId, on, swap } from "./fragments.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// A region narrower than this, in pixels, has no room for the artwork's lettering.
const LEAST_LETTERED = 58;
let current = "";
// The one region that Tab stops at.
let stop = "";

export const regions = () => [...document.querySelectorAll("[data-region]")];
export const chosen = () => current;

/** The button, on the chosen region's card, that sends its Mage there. */
export function stepTo(region) {
  return current ? byId(`card-${current}`).querySelector(`[data-target="${region}"]`) : null;
}

function stopAt(region) {
  const all = regions();
  const button = byId(`region-${region}`) ?? all.find((each) => each.matches(".is-ready")) ?? all[0];
  stop = button.dataset.region;
  for (const each of all) each.tabIndex = each === button ? 0 : -1;
  return button;
}

/** The page's policy allows no style in its HTML, so places are set here. */
function layOut() {
  const atlas = byId("atlas");
  for (const name of ["columns", "rows", "sea"]) byId("chart").style.setProperty(`--${name}`, atlas.dataset[name]);
  for (const button of regions()) button.style.gridArea = `${button.dataset.row} / ${button.dataset.column}`;
  stopAt(stop);
}

export function startMap() {
  layOut();
  new ResizeObserver(([{ target }]) => {
    target.dataset.size = regions()[0].offsetWidth < LEAST_LETTERED ? "small" : "large";
  }).observe(byId("atlas"));
}

/** Takes the map out of `fragment`. The artwork and the scroll stay, unless the land itself is new. */
export function replaceChart(fragment) {
  const chart = fragment.getElementById("chart");
  const pieces = document.createDocumentFragment();
  pieces.append(...chart.querySelector("#atlas").children);
  Object.assign(byId("atlas").dataset, chart.querySelector("#atlas").dataset);
  chart.remove();
  swap(pieces);
  layOut();
}

export function focusRegion(region = stop) {
  stopAt(region).focus();
}

export function choose(region) {
  current = region;
  for (const card of document.querySelectorAll(".card")) card.hidden = card.id !== `card-${region || "none"}`;
  for (const button of regions()) {
    const id = button.dataset.region;
    const step = stepTo(id)?.dataset.step ?? "";
    button.ariaPressed = id === region;
    button.querySelector(".tag").textContent = step;
    for (const lit of [button, byId(`ground-${id}`)]) lit.dataset.step = id === region ? "From" : step;
  }
  byId("atlas").classList.toggle("is-aiming", Boolean(region && byId(`card-${region}`).querySelector("[data-target]")));
}

/** The nearest that way, across any sea. */
function nextFrom(button, [down, across]) {
  const away = ({ dataset }) => {
    const [rows, columns] = [dataset.row - button.dataset.row, dataset.column - button.dataset.column];
    const [ahead, aside] = [rows * down + columns * across, Math.abs(rows * across + columns * down)];
    return ahead > 0 ? ahead + aside * 1000 : Infinity;
  };
  return regions().reduce((best, each) => (away(each) < away(best) ? each : best), button);
}

on("focusin", "[data-region]", (button) => stopAt(button.dataset.region));
on("keydown", "[data-region]", (button, event) => {
  if (!ARROWS[event.key] || event.altKey) return;
  event.preventDefault();
  nextFrom(button, ARROWS[event.key]).focus();
});
on("keydown", "#chart, .card", (_, event) => {
  if (event.key !== "Escape" || !current) return;
  focusRegion(current);
  choose("");
});
on("click", "#zoom", (button) => {
  button.ariaPressed = byId("chart").classList.toggle("is-zoomed");
  byId(`region-${current || stop}`).scrollIntoView({ block: "center", inline: "center" });
});
