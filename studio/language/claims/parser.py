"""Parse what someone said into claims."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile, zip_longest
from typing import NamedTuple

from studio.language.claims import english, korean
from studio.language.claims.implied_times import carried_forward
from studio.language.claims.parsed_claim import AS_A_RULE, DAY, ParsedClaim, Spot, When
from studio.language.claims.places import PlaceNames, names_for
from studio.language.claims.question_context import QuestionContext, parse_question
from studio.language.claims.times import parse_time, with_spans_spelt_out, without_clocks
from studio.language.text.data_files import word_list
from studio.language.text.patterns import cue, has_cue
from studio.language.text.surface import has_hangul, is_question, sentences, spoken
from studio.language.text.words import main_words

# A longer sentence is a pasted table or the like, and would only be slow to read.
_MAX_SENTENCE_LENGTH = 600
_MAX_FRAGMENT_WORDS = 4
_MAX_INTERJECTION_LENGTH = 6
_MIN_CLAUSE_WORDS = 7
_MAX_TAG_WORDS = 4
_ADDRESSED = re.compile(r"\byour?s?\b", re.I)


class Names(NamedTuple):
    """What a case calls its places and people. It is hashable, for the cache."""

    places: PlaceNames = ()
    people: tuple[tuple[str, str], ...] = ()
    """Each word of a name in lower case, with whom it means. The suspect's own mean SPEAKER."""


@lru_cache(maxsize=4096)
def claims_in(
    text: str,
    by_suspect: bool,
    question: str = "",
    names: Names = Names(),  # noqa: B008
) -> tuple[ParsedClaim, ...]:
    """Parse a text. `question` is what the suspect was asked, which gives a short answer its meaning."""
    said = [s for s in _plain_sentences(spoken(text)) if len(s) <= _MAX_SENTENCE_LENGTH]
    asked = parse_question(
        [s[-_MAX_SENTENCE_LENGTH:] for s in _plain_sentences(question)], dict(names.people)
    )
    claims = list(_yes_or_no(said[0], asked, names)) if said else []
    reader = _ClauseParser(by_suspect, names, asked)
    for sentence in said if by_suspect else _without_leading(said):
        claims += reader.read(sentence)
    claims += tuple(carried_forward(claims, names.places)) if by_suspect else ()
    return tuple(claim for claim in claims if claim.what or claim.where or claim.remark)


def _without_leading(said: Sequence[str]) -> Iterator[str]:
    """Leave out what the detective only puts to them, as in "You were there at nine. Weren't you?"."""
    for sentence, following in zip_longest(said, said[1:], fillvalue=""):
        is_tagged = len(following.split()) <= _MAX_TAG_WORDS and cue("leading").match(following)
        if not (is_tagged or has_cue("leading", sentence)):
            yield sentence


def _plain_sentences(text: str) -> list[str]:
    return sentences(with_spans_spelt_out(unicodedata.normalize("NFKC", text).replace("’", "'")))


def _yes_or_no(answer: str, asked: QuestionContext, names: Names) -> Iterator[ParsedClaim]:
    """Turn a question that was answered yes or no into the suspect's own claim."""
    denied = cue("no").match(answer) is not None
    if not (denied or cue("yes").match(answer)) or has_cue("charge", asked.sentence):
        return
    restated = (korean if has_hangul(asked.sentence) else english).answered(asked.sentence, denied)
    if restated and not has_cue("unreal", restated):
        claim = _ClauseParser(True, names, QuestionContext(who=asked.who)).claim(answer, restated)
        yield claim._replace(sentence=f"{asked.sentence} {answer}")


class _ClauseParser:
    """Parses clauses in order, carrying over the subject, the day, and any time that awaits a place."""

    def __init__(self, by_suspect: bool, names: Names, asked: QuestionContext) -> None:
        self._by_suspect = by_suspect
        self._places = names.places
        self._people = dict(names.people)
        self._asked = asked
        self._recent_text = asked.sentence
        self._pending_time = asked.when if asked.wants_place else When()
        self._days = asked.when.days
        self._who = asked.who
        self._is_first = True
        self._echo = ""

    def read(self, sentence: str) -> Iterator[ParsedClaim]:
        grammar = korean if has_hangul(sentence) else english
        parts = list(grammar.clauses(sentence))
        is_asked = is_question(sentence) or (not self._by_suspect and _is_bare_question(sentence))
        if is_asked:
            # "Nine o'clock? I was in the stables." The echo of a question sets the time.
            echoed = parse_time(parts[-1], around=self._recent_text) if parts else When()
            self._pending_time = echoed if echoed.has_hours else self._pending_time
            parts = _before_the_question(parts, self._by_suspect)
        asserted, claims = list(map(self._asserted_part, parts)), []
        for part in filter(None, asserted):
            claim = self.claim(sentence, part if self._by_suspect else grammar.as_the_suspect(part))
            if grammar is korean:  # A Korean clause is seldom whole without the sentence's last verb.
                if not (claim.where or claim.when.has_hours):
                    claim = claim._replace(when=parse_time(sentence, around=self._recent_text))
                whole = f"{self._echo} {sentence}".lstrip()
                claim = claim._replace(
                    text=whole if self._by_suspect else korean.as_the_suspect(whole),
                    what=claim.what and claim.what | main_words(self._echo) - word_list("no_subject"),
                )
            claims.append(claim)
        yield from claims
        # A suspect's question takes things for granted, and their plans imply facts. A detective's do not.
        is_put = not is_asked and asserted == parts and _is_about_them(sentence)
        if grammar is english and (self._by_suspect or is_put):
            yield from _remark(
                sentence, sentence if self._by_suspect else english.as_the_suspect(sentence), claims
            )
        self._echo = korean.echoed(sentence)
        self._recent_text = f"{self._recent_text} {sentence}"[-_MAX_SENTENCE_LENGTH:]
        is_interjection = len(sentence) <= _MAX_INTERJECTION_LENGTH or cue("yes").fullmatch(
            sentence.rstrip(".!")
        )
        self._is_first &= bool(is_asked or is_interjection)

    def _asserted_part(self, clause: str) -> str:
        """Return as much of a clause as the speaker asserts."""
        if has_cue("hearsay" if self._by_suspect else "charge", clause):
            return ""
        if has_cue("unreal", clause) and (unreal := cue("unreal").search(clause)):
            # "I rang the firm that same day to ask what it would pay" says that I rang.
            start = clause[: unreal.start()]
            return start if clause.isascii() and start.count(" ") >= _MIN_CLAUSE_WORDS else ""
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
        passing = has_cue("moving", clause) and not has_cue("throughout", clause)
        when = self._when(clause, where, passing)
        hedged = has_cue("doubt", sentence) or has_cue("hedge", sentence if is_korean or where else clause)
        is_staying = where and (has_cue("stayed", clause) or has_cue("unmoving", clause))
        is_whole = not is_fragment and grammar.has_verb(clause)
        what = main_words(without_clocks(clause)) - word_list("no_subject") if is_whole else frozenset()
        return ParsedClaim(
            f"{self._asked.sentence} {sentence}" if is_fragment and where else sentence,
            clause,
            self._who,
            where,
            when,
            what,
            negated=grammar.is_negated(clause) and not is_staying,
            hedged=hedged or (bool(where) and has_cue("excepting", sentence)),
            passing=passing and not when.core,
            only_places=bool(where) and self._only_places(what, where),
        )

    def _when(self, clause: str, where: tuple[Spot, ...], passing: bool) -> When:
        when = parse_time(clause, has_cue("throughout", clause), self._recent_text)
        if where and not when.has_hours and self._pending_time.has_hours and not passing:
            when = self._pending_time._replace(days=when.days or self._pending_time.days)
        if where and not passing and where[0].name == "home" and when.core and when.core.end > DAY:
            when = when._replace(sure=when.core)  # To be at home at night is to be in for the night.
        if passing and has_cue("between", clause):
            when = when._replace(sure=None)  # They went at some moment of it.
        if where or when.has_hours:
            self._pending_time = When()
        self._days = when.days or self._days
        if not (where and when.has_hours):
            return when
        is_habit = self._by_suspect and has_cue("habit", clause)
        return when._replace(days=frozenset({AS_A_RULE}) if is_habit else self._days)

    def _only_places(self, what: frozenset[str], where: tuple[Spot, ...]) -> bool:
        called = names_for(where, self._places)
        # The analyser cuts a Korean name into parts.
        return all(
            word in called.split() or (has_hangul(word) and word in called)
            for word in what - word_list("being_there")
        )


def _is_fragment(clause: str) -> bool:
    if has_hangul(clause):
        return len(clause.split()) <= _MAX_FRAGMENT_WORDS and not re.search("[았었였했]", clause)
    return not re.search(r"\b(?:I|we|he|she|they|it|was|were|is|had)\b", clause.partition(",")[0], re.I)


def _remark(sentence: str, text: str, claims: Sequence[ParsedClaim]) -> Iterator[ParsedClaim]:
    """Yield the whole sentence for the inference model, unless one of its claims is all of it."""
    is_covered = any(claim.text == text and (claim.what or claim.where) for claim in claims)
    # "No, I didn't" means nothing without its question, and "Thank you, madam" states nothing.
    stands_alone = len(main_words(text) - word_list("no_subject")) >= (1 if english.has_verb(text) else 2)
    if stands_alone and not is_covered and not has_cue("hearsay", sentence):
        hedged = has_cue("doubt", text) or has_cue("hedge", text)
        yield ParsedClaim(sentence, text, negated=english.is_negated(text), hedged=hedged, remark=True)


def _is_about_them(sentence: str) -> bool:
    """Whether a detective's sentence says something of the suspect. A bare "your job" only names a topic."""
    return bool(_ADDRESSED.search(sentence)) and (sentence[-1] in ".!" or english.has_verb(sentence))


def _is_bare_question(sentence: str) -> bool:
    """Whether a detective's sentence asks, though it has no question mark."""
    if has_hangul(sentence) and sentence[-1] in ".!":
        return has_cue("question", sentence)
    is_untold = has_hangul(sentence) and not has_cue("telling", sentence)
    return is_untold or has_cue("asking", sentence) or has_cue("question", sentence)


def _before_the_question(clauses: Sequence[str], by_suspect: bool) -> list[str]:
    """Return the clauses that a question states first, as in "You were seen there, so why lie?"."""
    stated = list(takewhile(lambda part: not has_cue("asking", part), clauses[:-1]))
    if by_suspect or not stated:
        return stated
    # In "You went home and slept?" the question is all of it.
    is_apart = has_cue("asking", clauses[len(stated)]) and (
        not has_hangul(stated[-1]) or stated[-1].endswith(("는데", "던데"))
    )
    return stated if is_apart and not any(has_cue("question", part) for part in stated) else []
