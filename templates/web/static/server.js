// Talking to printkit. Changes go one at a time, each with the versions of the files that this page shows.

import { clearAlert, showAlert } from "./alert.js";
import { byId, create } from "./fragments.js";

const SLOW_MS = 400;
const RETRY_MS = 2000;
const WATCH_MS = 1500;
const GONE = "printkit is not answering. Start it again, and keep this page open: your edit will then be saved.";
const NO_ANSWER = "printkit is not answering. Start it again, and then try once more.";

export const kit = document.body.dataset.kit;
export const seen = JSON.parse(document.body.dataset.seen ?? "{}");
const progress = byId("progress");
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
let queue = Promise.resolve();
let unsent = 0;
let sent = 0;
let slow = 0;
let views = 0;

/** A fetch that shows what printkit is doing, if it takes long. */
async function watched(address, options) {
  let finished = false;
  const timer = setTimeout(async () => {
    slow += 1;
    while (!finished) {
      const { step } = await fetch("/progress").then(
        (answer) => answer.json(),
        () => ({}),
      );
      progress.textContent = `${step || "Working"}…`;
      progress.hidden = finished;
      await pause(SLOW_MS / 2);
    }
    slow -= 1;
    progress.hidden = slow === 0;
  }, SLOW_MS);
  try {
    return await fetch(address, options);
  } finally {
    finished = true;
    clearTimeout(timer);
  }
}

async function refused(answer) {
  const { problems, offers = [] } = await answer.json().catch(() => ({ problems: [answer.statusText] }));
  if (answer.status === 409) showAlert(problems, { offerReload: true });
  return [...problems, ...offers];
}

/** A piece of the page as HTML, or null. */
export async function load(address) {
  const answer = await watched(address).catch(() => null);
  if (!answer) showAlert([NO_ANSWER]);
  else if (answer.ok) clearAlert(NO_ANSWER);
  else showAlert(await refused(answer));
  return answer?.status === 200 ? answer.text() : null;
}

/** A screen as it now stands, or null. One that a change or a later view has overtaken is never returned. */
export async function loadView(address) {
  const turn = ++views;
  for (;;) {
    await queue;
    const before = sent;
    const answer = await load(address());
    if (turn !== views || !answer) return null;
    if (!unsent && sent === before) return JSON.parse(answer);
  }
}

async function deliver(address, body, onRefusal) {
  const about = JSON.stringify({ ...body.fields, seen });
  body.form?.set("about", about);
  let answer;
  while (!answer) {
    answer = await watched(address, { method: "POST", body: body.form ?? about }).catch(async () => {
      showAlert([GONE]);
      await pause(RETRY_MS);
    });
  }
  if (!answer.ok) {
    const problems = await refused(answer);
    if (answer.status !== 409) onRefusal(problems);
    return null;
  }
  const result = await answer.json();
  Object.assign(seen, result.saved);
  clearAlert();
  return result;
}

function queued(address, body, onRefusal) {
  unsent += 1;
  const result = queue.then(() => deliver(address, body, onRefusal));
  queue = result
    .finally(() => {
      unsent -= 1;
      sent += 1;
    })
    .catch(() => {});
  return result;
}

/** The answer, or null if the change was refused. */
export function send(address, fields = {}, onRefusal = showAlert) {
  return queued(address, { fields }, onRefusal);
}

export async function upload(address, files, fields = {}, onRefusal = showAlert) {
  const limit = Number(document.body.dataset.uploadLimit);
  if (files.reduce((size, file) => size + file.size, 0) >= limit) {
    onRefusal([`The limit for an upload is ${limit / 2 ** 20} MiB. Is this the right file?`]);
    return null;
  }
  const form = new FormData();
  try {
    // Read now, since a dropped folder would otherwise look like a server that has stopped.
    for (const file of files) form.append("file", new Blob([await file.arrayBuffer()]), file.name);
  } catch {
    onRefusal(["That cannot be read. Choose a file, and not a folder."]);
    return null;
  }
  return queued(address, { fields, form }, onRefusal);
}

/** Builds, and then downloads what was asked for. */
export async function download(wanted, address = `${kit}build`) {
  const built = await send(address, wanted);
  if (built?.download) create("a", { href: built.download, download: "" }).click();
  return built;
}

export function sayChangedElsewhere(names) {
  const what = `${names.join(" and ")} changed outside this page.`;
  showAlert([`${what} Nothing was overwritten. Load the newer version to edit it.`], { offerReload: true });
}

/** Calls back with the names of files that are no longer as this page shows them, once for each change. */
export async function watchFiles(onChange = sayChangedElsewhere) {
  let told = "{}";
  for (;;) {
    await pause(WATCH_MS);
    if (unsent) continue;
    const before = sent;
    const asked = fetch("/changed", { method: "POST", body: JSON.stringify(seen) });
    const changed = await asked.then((answer) => (answer.ok ? answer.text() : told)).catch(() => told);
    if (unsent || sent !== before || changed === told) continue;
    told = changed;
    const names = Object.keys(JSON.parse(changed));
    if (names.length) onChange(names);
  }
}

addEventListener("beforeunload", (event) => {
  if (unsent) event.preventDefault();
});

export const allSent = () => queue;

/** Once all that was sent is saved. */
export async function go(address) {
  await allSent();
  location.assign(address);
}
