"""The fixed wordings around a reading: courtesies, choices, and what a suspect calls a topic."""

import re
from functools import cache

from studio.language.claims.english import as_the_suspect
from studio.language.questions.lines import ParsedLine
from studio.language.questions.people import VICTIM
from studio.language.questions.topic_index import TopicIndex
from studio.language.text.data_files import data_file
from studio.language.text.patterns import bilingual_pattern
from studio.language.text.placeholders import spoken_line
from studio.language.text.words import main_words, split_words
from studio.schema.terms import Language
from studio.schema.text import Text

_SURE_SUBJECT = 0.6
_COMMON = 0.7
"""Detectives in any case use the words that are less rare than this."""
_NOUN_PHRASE = re.compile(
    r"(?:(?:(?:can you |please )?tell (?:me|us)|ask(?: him| her)?|"
    r"what(?: do you know| can you tell me)?) (?:about|of) "
    r"|(?:and |explain |describe )?(?=(?:the|your|this|that) (?:[\w'’-]+ ){0,2}[\w'’-]+\W*$))(.+?)\W*",
    re.I,
)
_KOREAN_NOUN_PHRASE = re.compile(
    r"(.+?)(?:에 (?:대해|대하여|관해).*| (?:얘기|이야기)(?: 좀|를)? 해.*|[은는]요?\?)"
)


def courtesy(line: str) -> str:
    """Return which courtesy a line of small talk is, if any."""
    return next(
        (name for name in data_file("manner")["courtesies"] if _pattern("courtesies", name).search(line)), ""
    )


def picks(place: str, words: str) -> bool:
    return _pattern("choices", place).fullmatch(words) is not None


def asks_again(line: str) -> bool:
    return _pattern("repeats", "again").search(line) is not None


def subject_name(subject: str) -> str:
    return str(data_file("manner")["subjects"].get(subject, {}).get("name", "the same thing"))


def something_else(language: Language) -> str:
    return str(data_file("manner")["subjects"]["other"][language])


def topic_label(index: TopicIndex, row: int, line: ParsedLine) -> str:
    """Say what a suspect calls a topic, or nothing if every wording could give something away."""
    topic, indexed, language = index.repertoire.topics[row], index.topics[row], index.repertoire.language
    if topic.is_fact or index.accuses(row):
        return ""
    subject, share = index.subject_of(row)
    question, people = topic.asked[0].strip(), indexed.about - {VICTIM}
    public = (main_words(f"{one.name} {one.bio} {one.introduction}") for one in index.repertoire.people)
    telling = indexed.asked[0].words.difference(line.words, *public)
    is_harmless = not topic.is_guarded or all(index.classifier.rarity(word) < _COMMON for word in telling)
    stock = subject != "other" and data_file("manner")["subjects"].get(subject, {}).get(language)
    if share > _SURE_SUBJECT and stock and not people:
        return str(spoken_line(Text(stock), {"VICTIM": index.cast.people[VICTIM].name or "…"}))
    if subject == "person" and len(people) == 1:
        return index.cast.people[min(people)].name
    if not is_harmless:
        echoed = [
            word for word in split_words(line.anonymous) if word.lemma in line.words & indexed.asked_words
        ]
        rare = (word for word in echoed if index.classifier.rarity(word.lemma) >= _COMMON)
        rarest = max(rare, key=lambda word: index.classifier.rarity(word.lemma), default=None)
        return f"“{rarest.lemma if language is Language.KOREAN else rarest.text}”" if rarest else ""
    if named := _NOUN_PHRASE.fullmatch(question) or _KOREAN_NOUN_PHRASE.fullmatch(question):
        return as_the_suspect(re.sub("^(?:The|This|That|Your) ", lambda found: found[0].lower(), named[1]))
    return f"“{question}”"


@cache
def _pattern(group: str, name: str) -> re.Pattern[str]:
    return bilingual_pattern(data_file("manner")[group][name])
