"""Writing a kit to its output folder, all or nothing: the parts' files, the manifest and index.html."""
