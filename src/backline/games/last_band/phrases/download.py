"""Finding the embedding model's files: in the Hugging Face cache, or else from the hub."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import huggingface_hub as hub
from huggingface_hub.utils.tqdm import tqdm

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
TOKENIZER = "tokenizer.json"
NETWORK = "onnx/model_quantized.onnx"
_PATIENCE_SECONDS = 5

Progress = Callable[[str], None]


def cached() -> tuple[Path, Path] | None:
    """The tokenizer and the network, without any network call."""
    tokenizer, network = (hub.try_to_load_from_cache(REPOSITORY, name) for name in (TOKENIZER, NETWORK))
    if isinstance(tokenizer, str) and isinstance(network, str):
        return Path(tokenizer), Path(network)
    return None


def download(progress: Progress, *, afresh: bool = False) -> tuple[Path, Path]:
    """Raises `ConnectionError` if the hub cannot be reached, or its files cannot be saved."""
    try:
        # Offline, the hub's own download retries for half a minute or more. This asks once.
        hub.get_hf_file_metadata(hub.hf_hub_url(REPOSITORY, NETWORK), timeout=_PATIENCE_SECONDS)
        progress(_report(0))
        tokenizer = hub.hf_hub_download(REPOSITORY, TOKENIZER, force_download=afresh, tqdm_class=_bar(None))
        network = hub.hf_hub_download(REPOSITORY, NETWORK, force_download=afresh, tqdm_class=_bar(progress))
    # The hub's errors share no base class, and vary with its HTTP and storage back ends.
    except Exception as error:
        raise ConnectionError(REPOSITORY) from error
    return Path(tokenizer), Path(network)


def _report(percent: int) -> str:
    return f"Downloading the phrase model (23 MB): {percent}%"


def _bar(progress: Progress | None) -> type[tqdm]:
    """A progress bar that draws nothing, and tells `progress` of each tenth."""
    # Shared, since some downloads keep two bars for one file.
    told = 0

    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"disable": False, "file": io.StringIO()})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            nonlocal told
            super().update(n)
            percent = min(int(10 * self.n / self.total), 10) * 10 if self.total else 0
            if progress and percent > told:
                told = percent
                progress(_report(percent))

    return Bar
