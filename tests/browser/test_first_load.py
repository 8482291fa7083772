import pytest

from backline.games import slugs
from benchmarks.first_load import first_load


@pytest.mark.parametrize("game", slugs())
def test_a_phones_first_load_is_under_300_kb(browser, serve, game):
    sizes = first_load(browser, serve().url, game)
    assert any(address.endswith(".ttf") and size > 10_000 for address, size in sizes.items())
    assert sum(sizes.values()) < 300_000
