"""The two writers. Each serialises the same shapes, and they alone import the drawing libraries."""
