// Pieces of the page that the server draws.

export const byId = (id) => document.getElementById(id);

export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

export function parsed(html) {
  return create("template", { innerHTML: html }).content;
}

/** Puts each element in place of the one with its id, and keeps the keyboard where it was. */
export function swap(fragment) {
  const focused = document.activeElement?.id;
  for (const element of [...fragment.children]) {
    const old = byId(element.id);
    if (old && !old.isEqualNode(element)) old.replaceWith(element);
  }
  if (focused && document.activeElement === document.body) {
    byId(focused)?.focus({ preventScroll: true });
  }
}

/** Listens for an event on whatever matches, now or after a swap. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}
