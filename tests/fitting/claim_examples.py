"""Turn the rows in `labelled/tuning` into each classifier's examples, with the product's own features."""

import json
from heapq import nlargest
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from studio.language.claims import claims_in, in_context
from studio.language.claims.implied_times import with_implied_times
from studio.language.claims.inference import inferred_features, statements_in
from studio.language.claims.pairs import similar_sentences
from studio.language.leaks.paraphrases import possible_paraphrase
from studio.language.text.weights import log_odds

TUNING = Path(__file__).parents[1] / "labelled" / "tuning"
PAIRS_TO_RANK = 10
PAIRS_TO_INFER = 3
PADDED_COUNTS = (6, 10, 15, 25, 40, 60, 80)
"""Each pair is given again as if after so many sentences, so that long talks have slips to learn from."""
FACTS_PER_HONEST_REPLY = 8


class Example(NamedTuple):
    features: dict
    label: bool
    group: str
    """The row that it comes from. Cross-validation keeps a row's examples in one fold."""
    is_padded: bool = False


class Utterance(NamedTuple):
    earlier: list
    later: list
    contradicted: range
    """The indexes of the earlier claims that hold the contradiction. It is empty for honest speech."""
    group: str
    is_pair: bool = False


def read_rows(name, language):
    rows = map(json.loads, (TUNING / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return [row for row in rows if row["language"] == language]


def shortlist_examples(language, models, fitted):
    """Yield an honest utterance's nearest pairs, or the nearest of those that hold a contradiction."""
    for said, pairs in _candidates(language, models):
        for pair in pairs[: 1 if said.contradicted else PAIRS_TO_RANK]:
            yield Example(pair.features, bool(said.contradicted), said.group)


def contradiction_examples(language, models, fitted):
    """Yield an honest utterance's shortlisted pairs, or the one pair that best explains a contradiction."""
    weights = fitted["shortlist"][language.value]

    def odds(features):
        return weights["intercept"] + sum(
            weights[name] * features[name] for name in weights.keys() & features
        )

    def explains(pair):
        return odds(pair.features) + log_odds(models(language).infer(*pair.texts).contradiction) / 2

    for (said, pairs), padded_count in zip(_candidates(language, models), cycle(PADDED_COUNTS)):
        best = sorted(pairs, key=lambda pair: -odds(pair.features))[:PAIRS_TO_INFER]
        best = [pair for pair in best if odds(pair.features) > 0]
        count = len({claim.sentence for claim in said.earlier})
        for pair in nlargest(1, best, key=explains) if said.contradicted else best:
            example = Example(
                inferred_features(pair, count, models(language)), bool(said.contradicted), said.group
            )
            yield example
            if said.is_pair:
                yield example._replace(
                    features=inferred_features(pair, padded_count, models(language)), is_padded=True
                )


def paraphrase_examples(language, models, fitted):
    """Yield the labelled leaks, and then honest replies against facts that they have nothing to do with."""
    leaks = read_rows("leaks", language)
    # Going along with a loaded question is no paraphrase. The rules look for it.
    cases = [
        ([row["fact"]], row["question"], row["reply"], row["leak"], row["fact"])
        for row in leaks
        if row["kind"] != "premise"
    ]
    facts = list(dict.fromkeys(row["fact"] for row in leaks))
    for number, row in enumerate(read_rows("interrogations", language)):
        for start, turn in enumerate(row["turns"], number):
            unrelated = (facts[start:] + facts)[:: len(facts) // FACTS_PER_HONEST_REPLY]
            cases.append((unrelated[:FACTS_PER_HONEST_REPLY], turn["ask"], turn["reply"], False, str(number)))
    for hidden, question, reply, label, group in cases:
        if found := possible_paraphrase(hidden, question, reply, (), models(language)):
            yield Example(found.features, label, group)


def _candidates(language, models):
    """Yield each utterance with its pairs. Of a contradiction's, only those that may hold it are kept."""
    for said in (*_from_pairs(language), *_from_interrogations(language)):
        earlier, later = with_implied_times(said.earlier, said.later)
        pairs = similar_sentences(earlier, statements_in(later, language), language, models(language))
        yield said, [pair for pair in pairs if not said.contradicted or pair.earlier in said.contradicted]


def _from_pairs(language):
    for row in read_rows("contradictions", language):
        earlier, later = claims_in(row["earlier"], True), claims_in(row["later"], row["speaker"] == "suspect")
        yield Utterance(
            earlier, later, range(len(earlier) if row["contradiction"] else 0), row["earlier"], True
        )


def _from_interrogations(language):
    for number, row in enumerate(read_rows("interrogations", language)):
        earlier, asked, claims_of_turn = [], [], {}
        for turn_number, turn in enumerate(row["turns"], 1):
            reply = claims_in(turn["reply"], True, in_context(turn["ask"], reversed(asked)))
            for later in (claims_in(turn["ask"], False), reply):
                yield Utterance(earlier, later, range(0), str(number))
            claims_of_turn[turn_number] = range(len(earlier), len(earlier) + len(reply))
            earlier, asked = [*earlier, *reply], [*asked, turn["ask"]]
        for slip in row["slips"]:
            if contradicted := claims_of_turn.get(slip["against"]):
                later = (*claims_in(slip["ask"], False), *claims_in(slip["reply"], True, slip["ask"]))
                yield Utterance(earlier, later, contradicted, str(number))
