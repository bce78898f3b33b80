"""The two writers. Each serialises the same shapes, and nothing else."""
