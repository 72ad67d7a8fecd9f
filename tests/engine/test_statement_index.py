"""However many statements there are, the index finds what reading them all would."""

from dataclasses import replace

import pytest

from studio.engine.interrogation import Statement
from studio.engine.statement_index import StatementsKey, firm, standing, unsaid
from studio.language.claims import ParsedClaim


def claims(number):
    return (ParsedClaim(f"Sentence {number}.", "one"), ParsedClaim(f"Sentence {number}.", "two"))


def statements(count):
    """Every third is authored, every fifth caught and every seventh withdrawn."""
    return tuple(
        Statement(n, f"Sentence {n}.", None, claims(n), not n % 3, not n % 5, not n % 7) for n in range(count)
    )


@pytest.mark.parametrize("count", [0, 5, 32, 33, 100])
def test_standing_claims_have_testimony_first_and_each_its_statements_place(count):
    said, left = statements(count), [n for n in range(count) if n % 5 and n % 7]
    in_order = [n for n in left if not n % 3] + [n for n in left if n % 3]
    assert standing(said) == [(n, claim) for n in in_order for claim in claims(n)]
    assert firm(said) == list(said[::3])


def test_claims_are_unsaid_unless_an_old_or_a_recent_statement_has_just_those():
    new = [claims(1)[:1], claims(70)]
    assert unsaid([claims(1), claims(69), *new], statements(70)) == new


@pytest.mark.parametrize("place", [1, 69])
def test_a_change_to_any_statement_shows(place):
    said = statements(70)
    changed = (*said[:place], replace(said[place], caught=True), *said[place + 1 :])
    assert StatementsKey(said).fingerprint != StatementsKey(changed).fingerprint
    assert set(standing(said)) - set(standing(changed)) == {(place, claim) for claim in claims(place)}
