// Files that are dropped on an element, or chosen with its file button.

export function takeFiles(element, handle) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  element.addEventListener("dragover", (event) => element.classList.toggle("is-dropping", hasFiles(event)));
  element.addEventListener("dragleave", () => element.classList.remove("is-dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("is-dropping");
    if (hasFiles(event)) handle([...event.dataTransfer.files]);
  });
  const chooser = element.querySelector("input[type=file]");
  chooser?.addEventListener("change", async () => {
    if (chooser.files.length) await handle([...chooser.files]);
    chooser.value = "";
  });
}

// A near miss would otherwise open the file in place of the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}
