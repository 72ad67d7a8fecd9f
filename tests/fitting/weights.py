"""Refit `studio/language/data/weights.yaml` to the tuning rows, with the installed text models.

uv run --group real-models python -m tests.fitting.weights [--dry-run]
"""

import argparse
import math
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from studio.backends.factory import ModelFactory
from studio.project.storage.preferences import home
from studio.schema.terms import Language
from tests.fitting import claim_examples

WEIGHTS = Path(__file__).parents[2] / "studio" / "language" / "data" / "weights.yaml"
HEADER = "# Logistic regression weights. `python -m tests.fitting.weights` refits them.\n"
FALSE_ALARMS = 0.02
"""The share of honest examples that may pass a classifier's threshold, in cross-validation."""
CLASSIFIERS = {
    "contradiction": (claim_examples.contradiction_examples, 0.8, list(Language)),
    "change_of_mind": (claim_examples.change_of_mind_examples, 0.5, [Language.ENGLISH]),
    "paraphrase": (claim_examples.paraphrase_examples, 0.5, list(Language)),
}
"""Each one's examples, the probability above which the studio acts on it, and its languages."""


def fit(examples, threshold):
    """Return the weights by name, and the share of true examples that cross-validation catches."""
    names = list(examples[0].features)
    features = np.array([[float(example.features[name]) for name in names] for example in examples])
    labels = np.array([example.label for example in examples])
    groups = [example.group for example in examples]
    model = LogisticRegression(C=3, max_iter=2000)
    odds = cross_val_predict(
        model, features, labels, groups=groups, cv=GroupKFold(5), method="decision_function"
    )
    cut = np.quantile(odds[~labels], 1 - FALSE_ALARMS)
    model.fit(features, labels)
    intercept = model.intercept_[0] - cut + math.log(threshold / (1 - threshold))
    weights = {"intercept": intercept, **dict(zip(names, model.coef_[0], strict=True))}
    return {name: round(float(value), 3) for name, value in weights.items()}, np.mean(odds[labels] > cut)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dry-run", action="store_true", help="print the weights, and write nothing")
    is_dry_run = parser.parse_args().dry_run
    factory, fitted = ModelFactory(home()), {}
    for name, (examples_of, threshold, languages) in CLASSIFIERS.items():
        for language in languages:
            if not factory.text_models(language):
                parser.error(f"Install the {language.label} text models first.")
            examples = list(examples_of(language, factory.text_models))
            fitted.setdefault(name, {})[language.value], caught = fit(examples, threshold)
            print(f"{name}, {language.label}: {caught:.0%} caught, in {len(examples)} examples")
    factory.close()
    text = HEADER + yaml.safe_dump(fitted, sort_keys=False)
    if is_dry_run:
        print(text)
    else:
        WEIGHTS.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
