"""Parts into an output folder: their files, the manifest and the contact sheet, all or nothing."""
