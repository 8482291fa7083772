"""Turning text into a vector with the embedding model."""

from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from tokenizers import Tokenizer

from backline.engine.text import tidy

Vector = NDArray[np.float32]
_MOST_TOKENS = 96


class Encoder:
    """Threads may share one."""

    def __init__(self, tokenizer: Path, network: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        options = onnxruntime.SessionOptions()
        # A line is too short to gain from more threads, and the server needs the other cores.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])

    def embed(self, text: str) -> Vector:
        """Three unit vectors: the tokens' mean, the end token, and the words less the start token.

        The mean is the usual embedding, and is mostly topic. The other two add a point of macro-F1.
        Texts go one at a time, since in a batch int8 scaling would make each depend on the others.
        """
        ids = self._tokenizer.encode(tidy(text).replace("’", "'"), padding=None, truncation=None).ids
        tokens = np.array([[*ids[:-1][: _MOST_TOKENS - 1], ids[-1]]], dtype=np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        states = self._session.run(None, inputs)[0][0]
        words = states[1:-1] if len(states) > 2 else states
        views = np.stack([states.mean(axis=0), states[-1], words.mean(axis=0) - states[0]])
        units: Vector = views / np.linalg.norm(views, axis=1, keepdims=True)
        return units
