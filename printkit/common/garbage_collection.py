"""A build makes many small shapes and hardly any cycles, so looking for cycles is mostly wasted time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

COLLECTION_THRESHOLD = 2_000_000


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    """Raises the collector's threshold for the block. Where blocks overlap, the first to begin puts it back."""
    before = gc.get_threshold()
    gc.set_threshold(COLLECTION_THRESHOLD)
    try:
        yield
    finally:
        if before[0] != COLLECTION_THRESHOLD:
            gc.set_threshold(*before)
