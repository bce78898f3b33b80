"""A build in memory, from a kit's files to its pages and the pieces that the box lacks. Nothing is written."""
