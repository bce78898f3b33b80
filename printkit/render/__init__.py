"""Pages as PDF, SVG and PNG, all from the same shapes; and cut lines as DXF."""
