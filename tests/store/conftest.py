import os
import secrets
from contextlib import closing

import pytest

from backline.store.store import Store
from tests.store.helpers import sql

POSTGRES = os.environ.get("BACKLINE_TEST_POSTGRES")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def postgres():
    """The address of an empty schema on a real server."""
    if not POSTGRES:
        pytest.skip("Run the tests under scripts/with-postgres, or set BACKLINE_TEST_POSTGRES.")
    schema = f"test_{secrets.token_hex(6)}"
    sql(POSTGRES, f"CREATE SCHEMA {schema}")
    yield f"{POSTGRES}?options=-csearch_path%3D{schema}"
    sql(POSTGRES, f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    return tmp_path / "odd ?#% name" if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture
def store(place):
    with closing(Store(place)) as store:
        yield store
