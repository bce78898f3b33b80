// Painting owners and Mages as they stand. Nothing is recorded until the map is saved.

import { regions } from "./campaign-map.js";
import { byId } from "./fragments.js";

const form = () => byId("setting");
const brushes = () => [...form().querySelectorAll("[data-player]")];

export const isSetting = () => document.body.matches(".is-setting");

export function setSetting(isOn) {
  document.body.classList.toggle("is-setting", isOn);
  form().hidden = !isOn;
  if (!isOn) return;
  form().reset();
  form().querySelector(":checked").focus({ preventScroll: true });
  byId("chart").scrollIntoView({ block: "nearest" });
}

export function paint(button) {
  const brush = form().elements.brush.value;
  let [livery, mages] = [button.dataset.livery, Number(button.dataset.mages)];
  if (brush === "more") mages += livery ? 1 : 0;
  else if (brush === "fewer") mages = Math.max(0, mages - 1);
  else if (brush !== livery) {
    // A slip of the brush is mended by painting the region back.
    const kept = { ...JSON.parse(button.dataset.kept ?? "{}"), [livery]: mages };
    button.dataset.kept = JSON.stringify(kept);
    [livery, mages] = [brush, kept[brush] ?? 0];
  }
  Object.assign(button.dataset, { livery, mages });
  byId(`ground-${button.dataset.region}`).dataset.livery = livery;
  button.querySelector(".token b").textContent = mages;
  const owner = brushes().find((each) => each.value === livery)?.dataset.player;
  button.querySelector(".holding").textContent = owner ? `${owner}, Mages: ${mages}` : "unowned";
}

export function realmsAsPainted() {
  return brushes().map((brush) => {
    const own = regions()
      .map((button) => button.dataset)
      .filter((region) => region.livery === brush.value);
    const mages = Object.fromEntries(own.map(({ region, mages }) => [region, Number(mages)]));
    return { player: brush.dataset.player, regions: Object.keys(mages), mages };
  });
}
