"""Refit the reader's adapters and weights to the tuning talks. It needs the text models, and half an hour.

uv run --group fitting python -m tests.fitting.reader
"""

from contextlib import closing
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from studio.backends.factory import ModelFactory
from studio.backends.local.catalog import MODELS
from studio.backends.local.runtime import Encoder
from studio.language.questions.weights import LineClassifier, line_classifier
from studio.project.storage.preferences import home
from studio.schema.terms import Language
from tests.fitting.adapters import fit_adapter
from tests.fitting.talk_examples import (
    adapter_batches,
    classifier_arrays,
    hear,
    load_talks,
    typed_lines,
    with_few_topics,
)
from tests.fitting.topic_ranker import fit_topic_ranker

STUDIO = Path(__file__).parents[2] / "studio"
FOLDS = 3
PLAYED_FOLDS = {Language.ENGLISH: 2, Language.KOREAN: 1}
"""The ranker is small and needs no more, and each fold costs another adapter."""
EPOCHS = {Language.ENGLISH: 3, Language.KOREAN: 2}


class WithAdapter:
    """The text models, with another adapter than the shipped one."""

    def __init__(self, models, folder, adapter):
        self.vectors, self.gist = models.vectors, models.gist
        self._vector = cache(Encoder(folder, adapter).vector)

    def reader_vectors(self, texts):
        return list(map(self._vector, texts))


def folds(talks):
    """Split the talks by case, into those to fit to and those left out."""
    cases = sorted({talk.case for talk in talks})
    for fold in range(FOLDS):
        left_out = set(cases[fold::FOLDS])
        yield [t for t in talks if t.case not in left_out], [t for t in talks if t.case in left_out]


def trained_adapter(talks, language):
    return fit_adapter(
        MODELS[language].embedding, adapter_batches(talks, line_classifier(language)), EPOCHS[language]
    )


def refit(factory):
    talks, heard = load_talks(), {"words": [], "meaning": []}
    for language in Language:
        if not (models := factory.text_models(language)):
            raise SystemExit(f"Install the {language.label} text models first.")
        folder = MODELS[language].embedding.folder(factory.store)
        own = [talk for talk in talks if talk.repertoire.language is language]
        typed = typed_lines(language, models)
        np.savez_compressed(
            STUDIO / f"backends/local/data/reader-{language}.npz", **trained_adapter(own, language)
        )
        np.savez_compressed(
            STUDIO / f"language/data/lines-{language}.npz", **classifier_arrays(own, typed, models)
        )
        # The ranker learns from talks as they are heard by what has not seen their case, as a user's are.
        for seen, unseen in islice(folds(own), PLAYED_FOLDS[language]):
            classifier = LineClassifier(classifier_arrays(seen, typed, models, with_type=False))
            adapted = WithAdapter(models, folder, trained_adapter(seen, language))
            for name, reader in (("words", None), ("meaning", adapted)):
                heard[name] += hear([*unseen, *with_few_topics(unseen)], classifier, reader)
    rankers = {key: array for name in heard for key, array in fit_topic_ranker(heard[name], name).items()}
    np.savez_compressed(STUDIO / "language/data/ranker.npz", **rankers)


if __name__ == "__main__":
    with closing(ModelFactory(home())) as factory:
        refit(factory)
