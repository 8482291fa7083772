import pytest

from tests.lonely_world.script import Script


@pytest.fixture
def t():
    """Ada, who has a 3-harm rifle, Ben and Cy; and the NPC Rook."""
    script = Script("Ada", "Ben", "Cy")
    script.give("Ada", "hunting rifle")
    script.npc("Rook")
    return script
