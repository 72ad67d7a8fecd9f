"""Turn what someone said into claims."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from studio.language.claims import english, korean
from studio.language.claims.cues import cue, has
from studio.language.claims.model import DAY, SOMEONE, SPEAKER, Claim, When
from studio.language.claims.places import Gazetteer
from studio.language.claims.times import when_in, without_clocks
from studio.language.sentences import has_hangul, is_question, sentences, spoken
from studio.language.word_lists import words
from studio.language.words import main_words

_LONGEST_SENTENCE = 600
"""Nobody speaks so: it is a pasted table or the like, and would only be slow to read."""
_SHORT_ANSWER = 4
_DASHED_HOURS = re.compile(
    r"(?:from |between )?\b(\d[\d:]{0,4}(?:[ap]m)?) ?[-–] ?(\d[\d:]{0,4} ?[ap]m|\d\d?:\d\d)"
)


class Names(NamedTuple):
    """What a case calls things. It is a key of the cache."""

    places: Gazetteer = ()
    people: tuple[tuple[str, str], ...] = ()
    """Each word of a name in lower case, with whom it means. The suspect's own mean SPEAKER."""


@lru_cache(maxsize=4096)
def claims_in(text: str, by_suspect: bool, question: str = "", names: Names = Names()) -> tuple[Claim, ...]:  # noqa: B008
    """`question` is what the suspect was asked, which gives a short answer its meaning."""
    said = [s for s in sentences(_plain(spoken(text))) if len(s) <= _LONGEST_SENTENCE]
    asked = next(reversed(sentences(_plain(question))), "")[-_LONGEST_SENTENCE:]
    context = _Context(by_suspect, names, asked)
    claims = list(context.yes_or_no(said[0])) if said and asked else []
    for sentence in said:
        claims += context.read(sentence)
    return tuple(claim for claim in claims if claim.what or claim.where)


def _plain(text: str) -> str:
    return _DASHED_HOURS.sub(r"from \1 till \2", unicodedata.normalize("NFKC", text).replace("’", "'"))


class _Context:
    """What one clause leaves for the next: its subject, its day, and any time that awaits a place."""

    def __init__(self, by_suspect: bool, names: Names, asked: str) -> None:
        self._by_suspect, self._names, self._people, self._asked = (
            by_suspect,
            names,
            dict(names.people),
            asked,
        )
        self._heard = asked
        self._awaiting = when_in(asked) if _asks_whereabouts(asked) else When()
        self._days = when_in(asked).days
        self._who = self._asked_about(asked)
        self._is_first = True

    def yes_or_no(self, sentence: str) -> Iterator[Claim]:
        denied = cue("no").match(sentence) is not None
        if not (denied or cue("yes").match(sentence)) or has("charge", self._asked):
            return
        if not has_hangul(self._asked):
            whole = english.answered(self._asked, denied)
        else:
            whole = korean.answered(self._asked, denied)
        if whole:
            claim = _Context(True, self._names, "")._claim(sentence, whole)
            yield claim._replace(sentence=f"{self._asked} {sentence}")

    def read(self, sentence: str) -> Iterator[Claim]:
        grammar = korean if has_hangul(sentence) else english
        parts = grammar.clauses(sentence)
        is_asked = is_question(sentence) or (not self._by_suspect and _is_bare_question(sentence))
        if is_asked:
            # "Nine o'clock? I was in the stables." The echo of a question sets the time.
            echoed = when_in(parts[-1], around=self._heard) if parts else When()
            self._awaiting = echoed if echoed.has_hours else self._awaiting
            parts = list(takewhile(lambda part: not has("asking", part), parts[:-1]))
        for part in parts:
            if unreal := cue("unreal").search(part):
                # "I rang to ask what it would pay" says that I rang.
                part = (
                    part[: unreal.start()]
                    if part.isascii() and part.count(" ", 0, unreal.start()) > 6
                    else ""
                )
            if not part or (not self._by_suspect and has("charge", part)):
                continue
            clause = part if self._by_suspect else grammar.as_the_suspect(part)
            claim = self._claim(sentence, clause)
            if grammar is korean:  # A Korean clause is seldom whole without the sentence's last verb.
                if not (claim.where or claim.when.has_hours):
                    claim = claim._replace(when=when_in(sentence, around=self._heard))
                claim = claim._replace(text=sentence if self._by_suspect else korean.as_the_suspect(sentence))
            yield claim
        self._heard += f" {sentence}"
        self._heard = self._heard[-_LONGEST_SENTENCE:]
        if not is_asked and not cue("yes").fullmatch(sentence.rstrip(".!")) and len(sentence) > 6:
            self._is_first = False

    def _claim(self, sentence: str, clause: str) -> Claim:
        is_korean = has_hangul(clause)
        is_fragment = self._is_first and _asks_whereabouts(self._asked) and _is_fragment(clause)
        if is_korean:
            self._who = korean.who(clause, self._people, self._by_suspect) or self._who
        elif not is_fragment:
            self._who = english.who(clause, self._people) or self._who
        where = (korean if is_korean else english).where(clause, self._names.places, is_fragment)
        stayed = has("stayed", clause)
        passing = has("moving", clause) and not has("throughout", clause)
        when = when_in(clause, has("throughout", clause), self._heard)
        if where and not when.has_hours and self._awaiting.has_hours and not passing:
            when = self._awaiting._replace(days=when.days or self._awaiting.days)
        if where and not passing and where[0].name == "home" and when.core and when.core.end > DAY:
            when = when._replace(sure=when.core)  # To be at home at night is to be in for the night.
        if where or when.has_hours:
            self._awaiting = When()
        self._days = when.days or self._days
        if where and when.has_hours:
            when = when._replace(days=self._days)
        hedged = has("doubt", sentence) or has("hedge", sentence if is_korean else clause)
        hedged |= bool(where) and (has("excepting", sentence) or has("hedge", sentence))
        negated = (korean if is_korean else english).is_negated(clause) and not (
            where and (stayed or has("unmoving", clause))
        )
        quoted = f"{self._asked} {sentence}" if is_fragment and where else sentence
        is_whole = not is_fragment and (korean if is_korean else english).has_verb(clause)
        what = main_words(without_clocks(clause)) - words("no_subject") if is_whole else frozenset()
        return Claim(quoted, clause, self._who, where, when, what, negated, hedged, passing and not when.core)

    def _asked_about(self, asked: str) -> str:
        if has_hangul(asked):
            return korean.who(korean.as_the_suspect(asked), self._people, by_suspect=False) or SPEAKER
        is_about_another = re.search(r"\bwhere (?:was|is|did (?!you))", asked, re.I)
        return (english.who(asked, self._people) if is_about_another else SPEAKER) or SOMEONE


def _asks_whereabouts(question: str) -> bool:
    """ "Where were you at nine?", "What were you doing then?", or only "And at nine?"."""
    is_short = len(question.split()) <= _SHORT_ANSWER + 1 and when_in(question).has_hours
    return is_short or bool(re.search(r"\bwhere\b|\bwere you doing\b|어디|[뭐뭘] ?하", question, re.I))


def _is_fragment(clause: str) -> bool:
    if has_hangul(clause):
        return len(clause.split()) <= _SHORT_ANSWER and not re.search("[았었였했]", clause)
    return not re.search(r"\b(?:I|we|he|she|they|it|was|were|is|had)\b", clause.partition(",")[0], re.I)


def _is_bare_question(sentence: str) -> bool:
    if sentence[-1] in ".!":
        return not has_hangul(sentence) and has("asking", sentence)
    return has("asking", sentence) or (has_hangul(sentence) and not has("telling", sentence))
