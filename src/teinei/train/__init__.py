"""Training a translation model that follows formality tags. The only package that needs torch."""

import os

# Without huge pages, a third of a CPU step is spent on page faults for the logits.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
# Busy-waiting OpenMP threads make training many times slower when another process uses a core.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
