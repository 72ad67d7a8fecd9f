"""Text models that need no weights: likeness is shared words, and each inference is scripted."""

import zlib

import numpy as np

from studio.language.text.words import main_words
from studio.schema.ports import Inference

_WIDTH = 4096


class FakeModels:
    """`opposed` and `borne_out` are pairs: words of the premise, and words of the hypothesis.

    `alike` gives, for a word, the one that it means the same as.
    """

    can_infer = True

    def __init__(self, opposed=(), borne_out=(), alike=None, sureness=0.999):
        self.opposed, self.borne_out, self.alike, self.sureness = opposed, borne_out, alike or {}, sureness
        self.asked = []

    def __call__(self, language):
        return self

    def vectors(self, texts):
        return [self._vector(text) for text in texts]

    def reader_vectors(self, texts):
        return self.vectors([text.partition(" | ")[0] for text in texts])

    def gist(self, text):
        return self._vector(text)

    def infer(self, premise, hypothesis):
        self.asked.append((premise, hypothesis))

        def share(pairs):
            return self.sureness if any(one in premise and other in hypothesis for one, other in pairs) else 0

        return Inference(share(self.borne_out), share(self.opposed))

    def _vector(self, text):
        vector = np.zeros(_WIDTH, np.float32)
        for word in main_words(text):
            vector[zlib.crc32(self.alike.get(word, word).encode()) % _WIDTH] = 1
        return vector / (np.linalg.norm(vector) or 1)
