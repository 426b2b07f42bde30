import pytest
from hypothesis import settings

import teinei.train  # noqa: F401  (its settings must precede any test's import of torch)
from benchmarks.data import DATA

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("needs the evaluation data: see docs/benchmarks.md")
    return DATA


@pytest.fixture(scope="session")
def t5():
    """The id of a small real model, downloaded and converted."""
    from teinei.errors import TeineiError
    from teinei.models.store import open_model

    try:
        return open_model("google-t5/t5-small").name
    except TeineiError as error:
        pytest.skip(f"needs t5-small: {error}")
