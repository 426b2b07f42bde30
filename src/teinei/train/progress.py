"""The training logger, and progress bars that follow its level."""

import logging
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm

logger = logging.getLogger("teinei.train")


def track_progress(
    items: Iterable[Any],
    description: str,
    unit: str = "pairs",
    total: int | None = None,
    *,
    is_enabled: bool = True,
    **options: Any,
) -> Any:
    """Wrap `items` in a tqdm bar, which is shown only on a terminal and if `logger` is enabled for INFO."""
    disable = None if is_enabled and logger.isEnabledFor(logging.INFO) else True
    return tqdm(items, description, total, unit=f" {unit}", disable=disable, **options)
