// Pieces of the page that the server draws.

export function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** Puts each element in place of the one with its id, and keeps the keyboard where it was. */
export function swap(fragment) {
  const focused = document.activeElement?.id;
  for (const element of [...fragment.children]) {
    const old = document.getElementById(element.id);
    if (old && !old.isEqualNode(element)) old.replaceWith(element);
  }
  if (focused && document.activeElement === document.body) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

/** Listens for an event on whatever matches, now or after a swap. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}
