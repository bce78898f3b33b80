"""A build in memory, from a kit's files to its pages and what the box lacks of them. Nothing is written."""
