// The bar that says what went wrong.

const bar = document.getElementById("alert");
const reload = document.getElementById("alert-reload");

export function showAlert(lines, { offerReload = false } = {}) {
  const paragraphs = lines.map((line) => Object.assign(document.createElement("p"), { textContent: line }));
  document.getElementById("alert-lines").replaceChildren(...paragraphs);
  reload.hidden = !offerReload;
  bar.hidden = false;
}

export function clearAlert() {
  // A file that changed elsewhere stays changed, whatever else succeeds.
  if (reload.hidden) bar.hidden = true;
}

reload.addEventListener("click", () => location.reload());
document.getElementById("alert-close").addEventListener("click", () => {
  bar.hidden = true;
});
