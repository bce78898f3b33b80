// Undo and redo, and keeping the kit file in step with them. The painter never waits for a save.

import { byId } from "./fragments.js";
import { kit, send } from "./server.js";

const MOST_STEPS = 200;
const dialog = byId("warning");

function ask(words) {
  byId("warning-words").textContent = words;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true });
  });
}

/** A step has a `grid`, and may instead ask for something: `asks`. Once saved, it has the kit file's `text`. */
export class History {
  #steps;
  #at = 0;
  // As they were at the last save.
  #saved;
  #accepted = [];
  isSaving = false;

  constructor(first, { onChange, onSaved }) {
    Object.assign(this, { onChange, onSaved });
    this.#steps = [first];
    this.#saved = { steps: this.#steps, at: 0 };
  }

  get now() {
    return this.#steps[this.#at];
  }

  can(by) {
    return this.#at + by in this.#steps;
  }

  add(step) {
    this.#steps = [...this.#steps.slice(0, this.#at + 1), step].slice(-MOST_STEPS - 1);
    this.#goTo(this.#steps.length - 1);
  }

  move(by) {
    if (this.can(by)) this.#goTo(this.#at + by);
  }

  #goTo(at) {
    this.#at = at;
    this.#save();
    this.onChange();
  }

  /** A grid stands for the strokes before it. What is asked for does not, and no grid stands for that. */
  #mustBeSent(at) {
    const [step, next] = this.#steps.slice(at);
    return !step.text && (step.asks || (next.asks && !next.text));
  }

  /** Strokes that come while one is being saved are saved as one. */
  async #save() {
    if (this.isSaving) return;
    this.isSaving = true;
    while (this.now !== this.#saved.steps[this.#saved.at]) {
      const at = this.#steps.findIndex((_, place) => place === this.#at || this.#mustBeSent(place));
      const [step, state] = [this.#steps[at], { steps: this.#steps, at }];
      const painting = await this.#send(step);
      if (painting) {
        Object.assign(step, painting);
        this.#saved = state;
      } else {
        [this.#steps, this.#at] = [this.#saved.steps, this.#saved.at];
      }
    }
    this.isSaving = false;
    this.onChange();
    this.onSaved();
  }

  async #send({ text, asks, grid }) {
    const change = text ? { text } : (asks ?? { grid });
    for (;;) {
      const answer = await send(`${kit}map`, { ...change, accepted: this.#accepted });
      if (!answer?.warning) return answer?.painting;
      if (!(await ask(answer.warning))) return null;
      this.#accepted.push(answer.question);
    }
  }
}
