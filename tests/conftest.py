from types import SimpleNamespace

import pytest

from backline.games.last_band.phrases.proposers import lexicon


@pytest.fixture(autouse=True)
def _servers_use_the_lexicon(monkeypatch):
    """Otherwise what a page proposes would depend on how soon the model loads."""
    standby = SimpleNamespace(current=lambda: (lexicon(), "Proposed by the lexicon."))
    monkeypatch.setattr("backline.web.screens.last_band.songbook.editor.PROPOSERS", standby)
