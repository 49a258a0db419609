"""The optional second opinion on fit: a small sentence-embedding model, run by onnxruntime."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from bot.words.topic import Topic

NETWORK = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
MOST_KNOWN = 48
# Some texts are near everything. These show how near an answer is to any category at all…
_ANY_CATEGORY = """an animal, a food, a drink, a plant, a job, a feeling, a sport, a tool,
a vehicle, a colour, a place, a building, a piece of clothing, a part of the body, a science,
a time, a person, a material, a musical instrument, a piece of furniture, a machine, an activity,
a number, a bird, a fish, an illness, a quality, the weather, a game, a fruit"""
# …and these how near a category is to any answer at all.
_ANY_ANSWER = """acorn, anchor, ballet, banjo, biscuit, blanket, bravery, bridge, broccoli, candle,
canyon, carpenter, cobra, copper, crayon, dolphin, drizzle, elbow, envelope, ferry, flamingo, fork,
geometry, glove, golf, grandson, hamster, honey, igloo, jealousy, kettle, ladder, lemonade, lily,
mango, measles, monday, moth, noodles, otter, pilot, purple, radio, shovel, stool, temple, tractor,
wallet"""


class Model:
    """A model from Hugging Face by name, or from a folder laid out the same way."""

    def __init__(self, name_or_folder: str) -> None:
        folder = Path(name_or_folder).expanduser()
        network, tokenizer = (
            str(folder / file) if folder.is_dir() else hf_hub_download(name_or_folder, file)
            for file in (NETWORK, TOKENIZER)
        )
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(network, options)
        self._tokenizer = Tokenizer.from_file(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(32)
        self._embed = lru_cache(maxsize=10_000)(self._run)
        self._picture = lru_cache(maxsize=200)(self._draw)
        self._categories = self._embed_all(_ANY_CATEGORY.split(","))
        self._answers = self._embed_all(_ANY_ANSWER.split(","))

    def evidence(self, subject: Topic, answer: str) -> list[float]:
        """How near an answer is to the category's wording and to examples of it."""
        point = self._embed(answer)
        wording, usual, examples = self._picture(subject)
        near = np.sort(examples @ point)
        return [
            float(wording @ point),
            usual,
            float((self._categories @ point).mean()),
            float(np.sort(self._categories @ point)[-2:].mean()),
            float(near[-3:].mean()),
            float(near.mean()),
            float((self._answers @ point).mean()),
        ]

    def _draw(self, subject: Topic) -> tuple[Any, float, Any]:
        wording = self._embed(subject.wording.lower())
        known = subject.known[:: len(subject.known) // MOST_KNOWN + 1]
        examples = self._embed_all(known or subject.kinds.names() or [subject.wording])
        return wording, float((self._answers @ wording).mean()), examples

    def _embed_all(self, texts: Iterable[str]) -> Any:
        return np.stack([self._embed(text.strip().lower()) for text in texts])

    def _run(self, text: str) -> Any:
        # One text at a time: a quantised model's result depends on what else is in the batch.
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        point = self._session.run(None, feed)[0][0].mean(axis=0)
        return point / np.linalg.norm(point)
