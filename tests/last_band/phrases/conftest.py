import pytest

from backline.games.last_band.phrases import proposers


@pytest.fixture(scope="session")
def model_files():
    download = pytest.importorskip("backline.games.last_band.phrases.download", reason="no `lyrics` extra")
    try:
        return download.cached() or download.download(lambda _: None)
    except ConnectionError as error:
        pytest.skip(f"the model cannot be downloaded: {error.__cause__!r}")


@pytest.fixture(scope="session", params=["lexicon", "model"])
def proposer(request):
    if request.param == "lexicon":
        return proposers.lexicon()
    request.getfixturevalue("model_files")
    found, sentence = proposers.best()
    assert found.method == "model", sentence
    return found
