"""Turn the tuning rows into each classifier's examples, with the product's own feature functions."""

import json
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

from studio.language.claims import by_rules, claims_in, in_context
from studio.language.claims.changes_of_mind import similar_remarks, two_way_inference
from studio.language.claims.implied_times import with_implied_times
from studio.language.claims.inference import one_way_inference, similar_claims
from studio.language.claims.rules import PairVerdict, compare_claims
from studio.language.leaks.paraphrases import possible_paraphrase

TUNING = Path(__file__).parents[1] / "labelled" / "tuning"
# A turn's own shortlist depends on the weights, so the fit takes a longer one that does not.
PAIRS_PER_UTTERANCE = 5
FACTS_PER_HONEST_REPLY = 8


class Example(NamedTuple):
    features: dict[str, float]
    label: bool
    group: str
    """The row that it comes from. Cross-validation keeps a row's examples in one fold."""


class Utterance(NamedTuple):
    earlier: list
    later: list
    contradicted: range
    """The indexes of the earlier claims that hold the contradiction. It is empty for honest speech."""
    group: str


def read_rows(name, language, limit=None):
    rows = map(json.loads, (TUNING / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return [row for row in rows if row["language"] == language][:limit]


def contradiction_examples(language, models, limit=None):
    for said in _utterances(language, limit):
        pairs = [
            pair
            for pair in similar_claims(said.earlier, said.later, models)
            if compare_claims(said.earlier[pair.earlier], pair.later) is PairVerdict.OPEN
        ]
        yield from _labelled(said, pairs, one_way_inference, models(language))


def change_of_mind_examples(language, models, limit=None):
    for said in _utterances(language, limit):
        pairs = similar_remarks(said.earlier, said.later, models(language))
        yield from _labelled(said, pairs, two_way_inference, models(language))


def paraphrase_examples(language, models, limit=None):
    """Yield the labelled leaks, and then honest replies against facts that they have nothing to do with."""
    leaks = read_rows("leaks", language)
    # Going along with a loaded question is no paraphrase. The rules look for it.
    cases = [
        ([row["fact"]], row["question"], row["reply"], row["leak"], row["fact"])
        for row in leaks[:limit]
        if row["kind"] != "premise"
    ]
    facts = list(dict.fromkeys(row["fact"] for row in leaks))
    for number, row in enumerate(read_rows("interrogations", language, limit)):
        for start, turn in enumerate(row["turns"][:limit], number):
            unrelated = (facts[start:] + facts)[:: len(facts) // FACTS_PER_HONEST_REPLY]
            cases.append((unrelated[:FACTS_PER_HONEST_REPLY], turn["ask"], turn["reply"], False, str(number)))
    for hidden, question, reply, label, group in cases:
        if found := possible_paraphrase(hidden, question, reply, (), models(language)):
            yield Example(found.features, label, group)


def _labelled(said, pairs, inference, reader):
    """Yield an honest utterance's likeliest pairs, or the one pair that best explains a contradiction."""
    if said.contradicted:
        pairs = [pair for pair in pairs if pair.earlier in said.contradicted]
    for pair in nlargest(PAIRS_PER_UTTERANCE, pairs, key=_closeness):
        if inferred := inference(said.earlier[pair.earlier], pair.later, reader):
            yield Example({**pair.features, **inferred}, bool(said.contradicted), said.group)
            if said.contradicted:
                return


def _closeness(pair):
    return pair.features["similarity"] + pair.features.get("shared_words", 0) / 4


def _utterances(language, limit):
    """Yield what was said in each row, unless the rules already find a clash in it."""
    for said in (*_from_pairs(language, limit), *_from_interrogations(language, limit)):
        earlier, later = with_implied_times(said.earlier, said.later)
        if not any(by_rules(earlier, later)):
            yield said._replace(earlier=earlier, later=later)


def _from_pairs(language, limit):
    for row in read_rows("contradictions", language, limit) + read_rows("small_talk", language, limit):
        earlier, later = claims_in(row["earlier"], True), claims_in(row["later"], row["speaker"] == "suspect")
        yield Utterance(earlier, later, range(len(earlier) if row["contradiction"] else 0), row["earlier"])


def _from_interrogations(language, limit):
    for number, row in enumerate(read_rows("interrogations", language, limit)):
        earlier, asked, claims_of_turn = [], [], {}
        for turn_number, turn in enumerate(row["turns"][:limit], 1):
            reply = claims_in(turn["reply"], True, in_context(turn["ask"], reversed(asked)))
            for later in (claims_in(turn["ask"], False), reply):
                yield Utterance(earlier, later, range(0), str(number))
            claims_of_turn[turn_number] = range(len(earlier), len(earlier) + len(reply))
            earlier, asked = [*earlier, *reply], [*asked, turn["ask"]]
        for slip in row["slips"]:
            if contradicted := claims_of_turn.get(slip["against"]):
                later = (*claims_in(slip["ask"], False), *claims_in(slip["reply"], True, slip["ask"]))
                yield Utterance(earlier, later, contradicted, str(number))
