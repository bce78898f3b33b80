import { takeFiles } from "./dropping.js";
import { byId, on } from "./fragments.js";
import { go, send, upload } from "./server.js";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT"];
const paper = LETTER_COUNTRIES.includes(new Intl.Locale(navigator.language).maximize().region) ? "letter" : "a4";
let starting = false;

on("click", "[data-starter]", async (button) => {
  if (starting) return;
  starting = true;
  const started = await send("/kits", { starter: button.dataset.starter, paper, deck: button.dataset.deck });
  if (started) await go(started.go);
  else starting = false;
});

on("click", "[data-do]", async (button) => {
  if (starting) return;
  starting = true;
  const answer = await send(button.closest("[data-kit]").dataset.kit + button.dataset.do);
  if (answer) await go(answer.go ?? "/games");
  else starting = false;
});

addEventListener("pageshow", () => {
  starting = false;
});

takeFiles(byId("brought"), async (files) => {
  const brought = await upload("/kits/brought", files);
  if (brought) await go(brought.go);
});
