"""Turn what someone said into claims."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from studio.language.claims import english, korean
from studio.language.claims.asking import QuestionContext, read_question
from studio.language.claims.cues import cue, has
from studio.language.claims.model import AS_A_RULE, DAY, ParsedClaim, Spot, When
from studio.language.claims.onwards import carried_onwards
from studio.language.claims.places import Gazetteer, names_for
from studio.language.claims.times import when_in, with_spans_spelt_out, without_clocks
from studio.language.text.surface import has_hangul, is_question, sentences, spoken
from studio.language.text.word_lists import words
from studio.language.text.words import main_words

_LONGEST_SENTENCE = 600
"""Nobody speaks so: it is a pasted table or the like, and would only be slow to read."""
_SHORT_ANSWER = 4
_LONGEST_INTERJECTION = 6
_WHOLE_CLAUSE = 7


class Names(NamedTuple):
    """What a case calls things. It is a key of the cache."""

    places: Gazetteer = ()
    people: tuple[tuple[str, str], ...] = ()
    """Each word of a name in lower case, with whom it means. The suspect's own mean SPEAKER."""


@lru_cache(maxsize=4096)
def claims_in(
    text: str,
    by_suspect: bool,
    question: str = "",
    names: Names = Names(),  # noqa: B008
) -> tuple[ParsedClaim, ...]:
    """`question` is what the suspect was asked, which gives a short answer its meaning."""
    said = [s for s in _plain_sentences(spoken(text)) if len(s) <= _LONGEST_SENTENCE]
    asked = read_question([s[-_LONGEST_SENTENCE:] for s in _plain_sentences(question)], dict(names.people))
    claims = list(_yes_or_no(said[0], asked, names)) if said else []
    reader = _Reader(by_suspect, names, asked)
    for sentence in said:
        claims += reader.read(sentence)
    claims += tuple(carried_onwards(claims, names.places)) if by_suspect else ()
    placed = {c.sentence for c in claims if c.where and (c.negated or has("past", c.text))}
    remarks = [
        ParsedClaim(s, s, remark=True) for s in said if by_suspect and s not in placed and _is_remark(s)
    ]
    return (*(claim for claim in claims if claim.what or claim.where), *remarks)


def _is_remark(sentence: str) -> bool:
    if has_hangul(sentence) or any(has(name, sentence) for name in ("doubt", "hedge", "witnessing")):
        return False
    # "No, I didn't" means nothing without its question.
    stands_alone = english.has_verb(sentence) and bool(main_words(sentence) - words("no_subject"))
    return stands_alone and not when_in(sentence).has_hours


def _plain_sentences(text: str) -> list[str]:
    return sentences(with_spans_spelt_out(unicodedata.normalize("NFKC", text).replace("’", "'")))


def _yes_or_no(answer: str, asked: QuestionContext, names: Names) -> Iterator[ParsedClaim]:
    """A yes or a no makes the question the suspect's own statement."""
    denied = cue("no").match(answer) is not None
    if not (denied or cue("yes").match(answer)) or has("charge", asked.sentence):
        return
    restated = (korean if has_hangul(asked.sentence) else english).answered(asked.sentence, denied)
    if restated and not has("unreal", restated):
        claim = _Reader(True, names, QuestionContext(who=asked.who)).claim(answer, restated)
        yield claim._replace(sentence=f"{asked.sentence} {answer}")


class _Reader:
    """Keeps what one clause leaves for the next: its subject, its day, and any time that awaits a place."""

    def __init__(self, by_suspect: bool, names: Names, asked: QuestionContext) -> None:
        self._by_suspect = by_suspect
        self._places = names.places
        self._people = dict(names.people)
        self._asked = asked
        self._heard = asked.sentence
        self._awaiting = asked.when if asked.wants_place else When()
        self._days = asked.when.days
        self._who = asked.who
        self._is_first = True
        self._echo = ""

    def read(self, sentence: str) -> Iterator[ParsedClaim]:
        grammar = korean if has_hangul(sentence) else english
        parts = grammar.clauses(sentence)
        is_asked = is_question(sentence) or (not self._by_suspect and _is_bare_question(sentence))
        if is_asked:
            # "Nine o'clock? I was in the stables." The echo of a question sets the time.
            echoed = when_in(parts[-1], around=self._heard) if parts else When()
            self._awaiting = echoed if echoed.has_hours else self._awaiting
            parts = list(takewhile(lambda part: not has("asking", part), parts[:-1]))
        for part in filter(None, map(self._meant, parts)):
            claim = self.claim(sentence, part if self._by_suspect else grammar.as_the_suspect(part))
            if grammar is korean:  # A Korean clause is seldom whole without the sentence's last verb.
                if not (claim.where or claim.when.has_hours):
                    claim = claim._replace(when=when_in(sentence, around=self._heard))
                whole = f"{self._echo} {sentence}".lstrip()
                claim = claim._replace(
                    text=whole if self._by_suspect else korean.as_the_suspect(whole),
                    what=claim.what and claim.what | main_words(self._echo) - words("no_subject"),
                )
            yield claim
        self._echo = korean.echoed(sentence)
        self._heard = f"{self._heard} {sentence}"[-_LONGEST_SENTENCE:]
        is_interjection = len(sentence) <= _LONGEST_INTERJECTION or cue("yes").fullmatch(
            sentence.rstrip(".!")
        )
        self._is_first &= bool(is_asked or is_interjection)

    def _meant(self, clause: str) -> str:
        """As much of it as the speaker stands by."""
        if has("hearsay" if self._by_suspect else "charge", clause):
            return ""
        if unreal := cue("unreal").search(clause):
            # "I rang the firm that same day to ask what it would pay" says that I rang.
            start = clause[: unreal.start()]
            return start if clause.isascii() and start.count(" ") >= _WHOLE_CLAUSE else ""
        return clause

    def claim(self, sentence: str, clause: str) -> ParsedClaim:
        is_korean = has_hangul(clause)
        grammar = korean if is_korean else english
        is_fragment = self._is_first and self._asked.wants_place and _is_fragment(clause)
        if is_korean:
            self._who = korean.who(clause, self._people, self._by_suspect) or self._who
        elif not is_fragment:
            self._who = english.who(clause, self._people) or self._who
        where = grammar.where(clause, self._places, is_fragment)
        passing = has("moving", clause) and not has("throughout", clause)
        when = self._when(clause, where, passing)
        hedged = has("doubt", sentence) or has("hedge", sentence if is_korean or where else clause)
        is_staying = where and (has("stayed", clause) or has("unmoving", clause))
        is_whole = not is_fragment and grammar.has_verb(clause)
        what = main_words(without_clocks(clause)) - words("no_subject") if is_whole else frozenset()
        return ParsedClaim(
            f"{self._asked.sentence} {sentence}" if is_fragment and where else sentence,
            clause,
            self._who,
            where,
            when,
            what,
            negated=grammar.is_negated(clause) and not is_staying,
            hedged=hedged or (bool(where) and has("excepting", sentence)),
            passing=passing and not when.core,
            only_places=bool(where) and self._only_places(what, where),
        )

    def _when(self, clause: str, where: tuple[Spot, ...], passing: bool) -> When:
        when = when_in(clause, has("throughout", clause), self._heard)
        if where and not when.has_hours and self._awaiting.has_hours and not passing:
            when = self._awaiting._replace(days=when.days or self._awaiting.days)
        if where and not passing and where[0].name == "home" and when.core and when.core.end > DAY:
            when = when._replace(sure=when.core)  # To be at home at night is to be in for the night.
        if passing and has("between", clause):
            when = when._replace(sure=None)  # They went at some moment of it.
        if where or when.has_hours:
            self._awaiting = When()
        self._days = when.days or self._days
        if not (where and when.has_hours):
            return when
        is_habit = self._by_suspect and has("habit", clause)
        return when._replace(days=frozenset({AS_A_RULE}) if is_habit else self._days)

    def _only_places(self, what: frozenset[str], where: tuple[Spot, ...]) -> bool:
        called = names_for(where, self._places)
        # The analyser cuts a Korean name into parts.
        return all(
            word in called.split() or (has_hangul(word) and word in called)
            for word in what - words("being_there")
        )


def _is_fragment(clause: str) -> bool:
    if has_hangul(clause):
        return len(clause.split()) <= _SHORT_ANSWER and not re.search("[았었였했]", clause)
    return not re.search(r"\b(?:I|we|he|she|they|it|was|were|is|had)\b", clause.partition(",")[0], re.I)


def _is_bare_question(sentence: str) -> bool:
    if sentence[-1] in ".!":
        return not has_hangul(sentence) and has("asking", sentence)
    return has("asking", sentence) or (has_hangul(sentence) and not has("telling", sentence))
