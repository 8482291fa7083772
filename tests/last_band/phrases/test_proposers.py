"""Choosing a method, against a stand-in for the hub."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from backline.games.last_band.phrases import download, proposers


@pytest.fixture
def hub(monkeypatch):
    """It has nothing cached."""
    stand_in = Mock()
    stand_in.try_to_load_from_cache.return_value = None
    monkeypatch.setattr(download, "hub", stand_in)
    return stand_in


@pytest.fixture
def paths(model_files):
    return dict(zip((download.TOKENIZER, download.NETWORK), map(str, model_files), strict=True))


def serving(paths, halfway=lambda: None):
    def serve(_repository, name, *, tqdm_class, **_):
        with tqdm_class(total=100) as bar:
            bar.update(50)
            if name == download.NETWORK:
                halfway()
            bar.update(50)
        return paths[name]

    return serve


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


def test_the_lexicon_imports_nothing_heavy():
    code = f"""
import sys, {proposers.__name__} as proposers
proposers.lexicon().line("Run")
proposers.Standby()
print(sorted({{"numpy", "onnxruntime", "tokenizers", "huggingface_hub"}} & sys.modules.keys()))
"""
    assert python(code) == "[]\n"


def test_without_the_extra_a_server_never_says_that_the_model_is_loading(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr(proposers.Standby, "_load", lambda _self: None)
    assert "“lyrics” extra" in proposers.Standby().current()[1]


def test_without_the_extra():
    code = f"""
import sys, {proposers.__name__} as proposers
sys.modules["onnxruntime"] = None
proposer, sentence = proposers.best()
print(proposer.method, sentence)
"""
    said = python(code)
    assert said.startswith("lexicon ")
    assert "“lyrics” extra" in said
    assert "English" in said


@pytest.mark.parametrize("step", ["get_hf_file_metadata", "hf_hub_download"])
def test_a_failed_download_falls_back(hub, step):
    getattr(hub, step).side_effect = OSError
    proposer, sentence = proposers.best()
    assert proposer.method == "lexicon"
    assert "could not be downloaded" in sentence
    assert hub.hf_hub_download.called == (step == "hf_hub_download")


def test_a_cached_model_needs_no_network(paths, hub):
    hub.try_to_load_from_cache.side_effect = lambda _, name: paths[name]
    proposer, sentence = proposers.best(pytest.fail)
    assert proposer.method == "model"
    assert "English" in sentence
    assert {name for name, *_ in hub.method_calls} == {"try_to_load_from_cache"}


def test_a_download_reports_progress_and_prints_nothing(paths, hub, capfd):
    hub.hf_hub_download.side_effect = serving(paths)
    told = []
    assert proposers.best(told.append)[0].method == "model"
    assert [news.split()[-1] for news in told] == ["0%", "50%", "100%"]
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("mended", "method"), [(True, "model"), (False, "lexicon")])
def test_a_damaged_cache_is_downloaded_afresh(paths, hub, tmp_path, mended, method):
    (tmp_path / "model").write_text("half a model")
    damaged = paths | {download.NETWORK: str(tmp_path / "model")}
    hub.try_to_load_from_cache.side_effect = lambda _, name: damaged[name]
    hub.hf_hub_download.side_effect = serving(paths if mended else damaged)
    assert proposers.best()[0].method == method
    assert hub.hf_hub_download.call_args.kwargs["force_download"]


def test_standby_gives_the_lexicon_until_the_model_is_ready(paths, hub):
    reached, resume = threading.Event(), threading.Event()
    loaders = []

    def halfway():
        loaders.append(threading.current_thread())
        reached.set()
        resume.wait(60)

    hub.hf_hub_download.side_effect = serving(paths, halfway)
    standby = proposers.Standby()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: standby.current()[0].method, range(8))) == {"lexicon"}
        assert reached.wait(60)
        assert "50%" in standby.current()[1]
        resume.set()
        loaders[0].join(60)
        assert [loader.daemon for loader in loaders] == [True]
        model = standby.current()[0]
        assert model.method == "model"
        lines = ["I hate you", "We run and run", "Home at last"] * 4
        assert list(pool.map(model.line, lines)) == list(map(model.line, lines))


@pytest.mark.usefixtures("model_files")
def test_an_exit_waits_for_the_model_to_finish_loading():
    code = f"""
import threading, time, {proposers.__name__} as proposers
from backline.games.last_band.phrases import model
started = threading.Event()
model.ModelJudge = lambda *files: (started.set(), time.sleep(0.2), print("loaded"))
proposers.Standby().current()
started.wait(60)
"""
    assert python(code) == "loaded\n"
