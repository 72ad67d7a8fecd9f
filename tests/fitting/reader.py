"""Refit the reader's weights, `studio/language/data/*.npz`, to the tuning talks, with the text models.

uv run --group real-models python -m tests.fitting.reader
"""

from contextlib import closing
from pathlib import Path

import numpy as np

from studio.backends.factory import ModelFactory
from studio.language.questions.weights import LineClassifier
from studio.project.storage.preferences import home
from studio.schema.terms import Language
from tests.fitting.talk_examples import classifier_arrays, hear, load_talks, typed_lines, with_few_topics
from tests.fitting.topic_ranker import fit_topic_ranker

DATA = Path(__file__).parents[2] / "studio" / "language" / "data"
FOLDS = 3


def heard_out_of_fold(talks, typed, models):
    """Yield each talk as a classifier hears it that has not seen its case, as a user's are heard."""
    cases = sorted({talk.case for talk in talks})
    for fold in range(FOLDS):
        left_out = set(cases[fold::FOLDS])
        fitted = classifier_arrays(
            [talk for talk in talks if talk.case not in left_out], typed, models, with_type=False
        )
        unseen = [talk for talk in talks if talk.case in left_out]
        for name, reader in (("words", None), ("meaning", models)):
            for heard in hear([*unseen, *with_few_topics(unseen)], LineClassifier(fitted), reader):
                yield name, fold, heard


def refit(text_models):
    talks, heard = load_talks(), {"words": [], "meaning": []}
    for language in Language:
        if not (models := text_models(language)):
            raise SystemExit(f"Install the {language.label} text models first.")
        own = [talk for talk in talks if talk.repertoire.language is language]
        typed = typed_lines(language, models)
        np.savez_compressed(DATA / f"lines-{language}.npz", **classifier_arrays(own, typed, models))
        for name, _, talk in heard_out_of_fold(own, typed, models):
            heard[name].append(talk)
    rankers = {key: array for name in heard for key, array in fit_topic_ranker(heard[name], name).items()}
    np.savez_compressed(DATA / "ranker.npz", **rankers)


if __name__ == "__main__":
    with closing(ModelFactory(home())) as factory:
        refit(factory.text_models)
