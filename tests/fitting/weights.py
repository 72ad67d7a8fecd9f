"""Refit `studio/language/data/weights.yaml` to the tuning rows, with the installed text models.

uv run --group fitting python -m tests.fitting.weights [--dry-run]
"""

import argparse
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from studio.backends.factory import ModelFactory
from studio.language.text.weights import log_odds
from studio.project.storage.preferences import home
from studio.schema.terms import Language
from tests.fitting import claim_examples, invention_examples

WEIGHTS = Path(__file__).parents[2] / "studio" / "language" / "data" / "weights.yaml"
HEADER = "# Logistic regression weights. `python -m tests.fitting.weights` refits them.\n"
GIST_SCALE = 0.08
"""The spread that each of a gist's many numbers is given, so that the fit holds their weights small."""
SCALES = {"similarity": 3, "similarity_in_long_talk": 3}
MISSED_BY_SHORTLIST = 0.015
FALSE_ALARMS = {Language.ENGLISH: 0.025, Language.KOREAN: 0.04}
"""The share of honest examples that may pass for contradictions in a short talk, in cross-validation."""
FALSE_LEAKS = 0.02
FALSE_INVENTIONS = {Language.ENGLISH: 0.08, Language.KOREAN: 0.015}
"""The share of harmless clauses with new words that may be taken for inventions. Each costs only a retry."""
CONFIDENCE_ABOVE = 0.8
"""The shipped threshold for a contradiction. The other classifiers act above a half."""
SHORT_TALK = 1
"""A talk's length is the logarithm of a third of its sentences, so this is about eight."""
TALK_LENGTHS = {
    "present_in_long_talk": SHORT_TALK,
    "past_in_long_talk": SHORT_TALK,
    "loose_in_long_talk": 0.5,
}
"""For each kind of pair, the length above which no honest example may pass."""
MARGIN = {Language.ENGLISH: 0, Language.KOREAN: 0.6}
"""Further log odds against a pair for each unit of length. Korean has too few honest talks to go by alone."""
PERSONAL = "same_personal_matter"
PERSONAL_FALSE_ALARMS = 0.05
"""The share of honest examples on one personal matter that its lower threshold may add, in a short talk."""


def fit(examples, strength=1):
    """Return the weights by name, and each example's log odds in cross-validation."""
    names = [name for name in examples[0].features if name not in ("gist", "has_gist", PERSONAL)]
    plain = np.array([[float(example.features[name]) for name in names] for example in examples])
    gists = np.array([example.features.get("gist", ()) for example in examples])
    scales = np.array([*(SCALES.get(name, 1) for name in names), *GIST_SCALE / gists.std(axis=0)])
    features = np.hstack([plain, gists - gists.mean(axis=0)]) * scales
    labels, groups = [example.label for example in examples], [example.group for example in examples]
    model = LogisticRegression(C=strength, max_iter=2000)
    odds = cross_val_predict(
        model,
        features,
        labels,
        groups=groups,
        cv=GroupKFold(min(5, len(set(groups)))),
        method="decision_function",
    )
    named, of_gist = np.split(model.fit(features, labels).coef_[0] * scales, [len(names)])
    weights = {"intercept": model.intercept_[0], **dict(zip(names, named, strict=True))}
    if of_gist.size:
        weights |= {"has_gist": -of_gist @ gists.mean(axis=0), "gist": of_gist}
    return weights, odds


def fit_shortlist(examples, labels, language):
    weights, odds = fit(examples)
    cut = np.quantile(odds[labels], MISSED_BY_SHORTLIST)
    weights["intercept"] -= cut
    return weights, odds > cut


def fit_contradiction(examples, labels, language):
    """Set the threshold on short talks, and then raise it with length until no long one has a false alarm."""
    weights, odds = fit(examples, strength=0.5)  # Padding gives most examples twice.
    lengths = {name: np.array([example.features[name] for example in examples]) for name in TALK_LENGTHS}
    is_honest = ~labels & ~np.array([example.is_padded for example in examples])
    is_short = sum(lengths.values()) <= SHORT_TALK
    cut = np.quantile(odds[is_honest & is_short], 1 - FALSE_ALARMS[language])
    weights["intercept"] += log_odds(CONFIDENCE_ABOVE) - cut
    for name, length in lengths.items():
        is_long = is_honest & (length > TALK_LENGTHS[name])
        slope = max(0, *(odds[is_long] - cut) / length[is_long]) + MARGIN[language]
        weights[name] -= slope
        odds -= slope * length
    personal = np.array([example.features[PERSONAL] for example in examples])
    weights[PERSONAL] = personal_weight(*(row[is_honest] for row in (personal, cut - odds, is_short)))
    return weights, odds + weights[PERSONAL] * personal > cut


def personal_weight(personal, shortfalls, is_short):
    """Return the most weight that adds few false alarms to short talks, and none to long ones."""
    at_risk = (personal > 0) & (shortfalls > 0)
    if not at_risk.any():  # The feature is English only.
        return 0.0
    passes_at, is_short = shortfalls[at_risk] / personal[at_risk], is_short[at_risk]
    return min([np.quantile(passes_at[is_short], PERSONAL_FALSE_ALARMS), *passes_at[~is_short]])


def fit_paraphrase(examples, labels, language):
    weights, odds = fit(examples, strength=0.3)  # There are few leaks to learn from.
    cut = np.quantile(odds[~labels], 1 - FALSE_LEAKS)
    weights["intercept"] -= cut
    return weights, odds > cut


def fit_invention(examples, labels, language):
    weights, odds = fit(examples)
    cut = np.quantile(odds[~labels], 1 - FALSE_INVENTIONS[language])
    weights["intercept"] -= cut
    return weights, odds > cut


CLASSIFIERS = {
    "shortlist": (claim_examples.shortlist_examples, fit_shortlist),
    "contradiction": (claim_examples.contradiction_examples, fit_contradiction),
    "paraphrase": (claim_examples.paraphrase_examples, fit_paraphrase),
    "invention": (invention_examples.word_examples, fit_invention),
    "inferred_invention": (invention_examples.inferred_examples, fit_invention),
}


def fit_all(models):
    """Return the text of the weights file."""
    fitted = {}
    for name, (examples_of, fit_to) in CLASSIFIERS.items():
        for language in Language:
            examples = list(examples_of(language, models, fitted))
            labels = np.array([example.label for example in examples])
            weights, passed = fit_to(examples, labels, language)
            rounded = {
                key: np.round(value, 4 if key == "gist" else 3).tolist() for key, value in weights.items()
            }
            fitted.setdefault(name, {})[language.value] = rounded
            print(
                f"{name}, {language.label}: {passed[labels].mean():.1%} of {labels.sum()} true ones pass, "
                f"and {passed[~labels].mean():.1%} of {(~labels).sum()} others"
            )
    return HEADER + yaml.dump(fitted, Dumper=WeightsDumper, sort_keys=False, width=110)


class WeightsDumper(yaml.SafeDumper):
    """Writes a list of weights in brackets, many to a line."""

    def represent_sequence(self, tag, sequence, flow_style=None):
        return super().represent_sequence(tag, sequence, flow_style=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dry-run", action="store_true", help="print the weights, and write nothing")
    is_dry_run = parser.parse_args().dry_run
    factory = ModelFactory(home())
    if not all(map(factory.text_models, Language)):
        parser.error("Install the text models of both languages first.")
    text = fit_all(factory.text_models)
    factory.close()
    if is_dry_run:
        print(text)
    else:
        WEIGHTS.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
