"""Getting a proposer. The model's libraries are slow to import, so they wait until it is asked for."""

import atexit
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec

from backline.games.last_band.phrases.judging import Judge
from backline.games.last_band.phrases.lexicon import LexiconJudge
from backline.games.last_band.phrases.marking import Marker
from backline.games.last_band.phrases.proposals import Proposer

_log = logging.getLogger(__name__)
_USING_MODEL = "Phrases are proposed by a small language model, which knows only English."
_USING_LEXICON = "Phrases are proposed from the lexicon, a list of English words, because {}."
_NO_EXTRA = "Backline was installed without its language model, the “lyrics” extra"
_NO_DOWNLOAD = "the language model could not be downloaded from huggingface.co and saved"
_NO_LOAD = "the language model would not load"
_WAITING = "Phrases are proposed from the lexicon, a list of English words, while the language model loads."

# A daemon thread that is inside onnxruntime when Python exits aborts the process. So an exit waits for
# that second's work, and keeps the lock. It does not wait for a download.
_in_native_code = threading.Lock()
atexit.register(_in_native_code.acquire, timeout=10)


@cache
def _lexicon_judge() -> Judge:
    return LexiconJudge()


@cache
def lexicon() -> Proposer:
    return Marker(_lexicon_judge(), _lexicon_judge())


def best(progress: Callable[[str], None] | None = None) -> tuple[Proposer, str]:
    """The model if it can be had, else the lexicon, with a sentence that says which and why.

    The first use downloads the model, and tells `progress` how that goes. Nothing is printed.
    """
    try:
        judge = _model_judge(progress or (lambda _: None))
    except ImportError:
        why = _NO_EXTRA
    except ConnectionError:
        _log.debug("No download", exc_info=True)
        why = _NO_DOWNLOAD
    # The native libraries raise plain Exceptions, and no failure of theirs should stop a song.
    except Exception:
        _log.debug("No model", exc_info=True)
        why = _NO_LOAD
    else:
        return Marker(judge, _lexicon_judge()), _USING_MODEL
    return lexicon(), _USING_LEXICON.format(why)


def _model_judge(progress: Callable[[str], None]) -> Judge:
    with _in_native_code:
        from backline.games.last_band.phrases import download, model

        files = download.cached()
        if files:
            # A damaged copy is replaced below.
            with suppress(Exception):
                return model.ModelJudge(*files)
    files = download.download(progress, afresh=bool(files))
    with _in_native_code:
        return model.ModelJudge(*files)


class Standby:
    """The best proposer so far, for a server that must not wait. Threads may share it."""

    def __init__(self) -> None:
        self._first_call = threading.Lock()
        self._ready: tuple[Proposer, str] | None = None
        self._sentence = _WAITING if find_spec("onnxruntime") else _USING_LEXICON.format(_NO_EXTRA)

    def current(self) -> tuple[Proposer, str]:
        # The lock is never released, so exactly one caller starts the loading.
        if self._first_call.acquire(blocking=False):
            threading.Thread(target=self._load, name="phrase-model", daemon=True).start()
        return self._ready or (lexicon(), self._sentence)

    def _load(self) -> None:
        self._ready = best(self._tell)

    def _tell(self, progress: str) -> None:
        self._sentence = f"{_WAITING} {progress}."
