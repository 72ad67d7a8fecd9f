"""The grammar of a Korean claim: its clauses, whom it is about, and where it puts them."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise, takewhile

from studio.language.claims.parsed_claim import SOMEONE, SPEAKER, Spot
from studio.language.claims.places import PlaceNames, korean_places
from studio.language.claims.times import parse_time
from studio.language.text import analyser
from studio.language.text.data_files import word_list
from studio.language.text.patterns import has_cue

_JOINING_ENDINGS = ("는데", "은데", "ᆫ데", "지만", "고", "다가", "길래", "더니", "으니까", "니까", "으며")
_MIN_STATEMENT_WORDS = 3
_ENDS_IN_A_PARTICLE = re.compile(r"(?:에서|한테|랑|하고|으로|부터|까지)요\W*$")
_NEGATIONS = ("안", "못", "없", "않", "아니", "모르", "못하")
_SELF = re.compile(
    r"\b(?:[저나](?:[는도를랑와]|한테\w?|하고\w?)|제가|내가|난|[제내] (?:것|거|게)\w*|저희는|우리는)\b"
)
# "딸이 둘 있다", "그 사람이 아는 줄 몰랐다" and "그분은 제 환자였다" are all about the speaker.
_ABOUT_THE_SPEAKER = re.compile(
    r" ?(?:(?:\S+ ){0,2}(?:없|있[^었]|아니)\S*$|.*(?:줄[은도]? |는지 |[뵀뵙뵈])"
    r"|[제내] .*(?:[였었]\w*|입니다|이?[에예]요|십니다|잖아\w?)\b)"
)
_WAS_SOMEWHERE = re.compile(r"에 (?:\S+ )?있었|에서 (?:일어났|벌어졌)")
_ADDRESSED = re.compile(
    r"(?:당신|본인|선생님|자네)(?P<particle>께서는|께서|[은는이가을를과와의]|한테)?(?=[ ,.]|$)"
    r"|\b(?P<plain>네가|니가|너는|넌)\b"
)
_AS_SELF = {"께서는": "저는", "은": "저는", "는": "저는", "께서": "제가", "이": "제가", "가": "제가"}
_AS_SELF |= {"을": "저를", "를": "저를", "과": "저와", "와": "저와", "한테": "저한테"}


def clauses(sentence: str) -> list[str]:
    tokens = analyser.tokenize(sentence)
    ends = [
        token.end
        for token, following in pairwise(tokens)
        if token.tag == "EC"
        and token.form in _JOINING_ENDINGS
        and sentence[token.end] in ", "
        and following.tag[0] != "V"
    ]
    ends = sorted(
        [*ends, *(found.end() for found in re.finditer(r"(?<=[았었였했갔왔]을 )땐(?= )", sentence))]
    )
    parts = (sentence[start:end].strip(", ") for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [part for part in parts if part]


def as_the_suspect(clause: str) -> str:
    return _ADDRESSED.sub(
        lambda found: "제가" if found["plain"] else _AS_SELF.get(found["particle"], "제"), clause
    )


def who(clause: str, people: Mapping[str, str], by_suspect: bool) -> str | None:
    """Return whom a clause is about, or None if it names no subject and so keeps the last one."""
    if _SELF.search(clause):
        return SPEAKER
    for subject, rest in _subjects(clause):
        person = next((people[word] for word in subject.split() if word in people), None)
        is_person = person or has_cue("associate", subject) or has_cue("family", subject.split()[-1])
        is_witness = re.search(r"(?:걸|것을|다고) ", clause[: -len(rest) or None])
        if is_person and not is_witness and not _ABOUT_THE_SPEAKER.match(rest):
            return person or SOMEONE
        if (
            clause.removesuffix(rest).endswith(("은", "는"))
            and _WAS_SOMEWHERE.search(rest)
            and not _is_a_time(subject)
        ):
            return SOMEONE  # In "칼은 주방에 있었다" it is the knife that was there.
    # Nobody uses the honorific of themselves.
    is_honoured = any(t.tag == "EP" and t.form.endswith("시") for t in analyser.tokenize(clause))
    if by_suspect:
        return SOMEONE if is_honoured and not re.search(r"\b제 |줄|[건걸] |다는 ", clause) else None
    return SOMEONE if re.search("숨[진졌]|사망|돌아가[신셨]|발견[됐되된]", clause) else None


def _is_a_time(noun: str) -> bool:
    when = parse_time(noun)
    return bool(when.days or when.has_hours) or noun.split()[-1] in word_list("scene_setting")


def has_verb(clause: str) -> bool:
    """Whether a clause states something. A short "…이요", or any "…에서요", only names something."""
    is_short = len(clause.split()) < _MIN_STATEMENT_WORDS and not _SELF.search(clause)
    is_named = is_short or _ENDS_IN_A_PARTICLE.search(clause)
    return not is_named or any(token.tag[:2] in ("VV", "VA", "XS") for token in analyser.tokenize(clause))


def is_negated(clause: str) -> bool:
    tokens = analyser.tokenize(re.sub(r"^아니요?,|밖에 (?:안|없)|잖|(?<=\w )안(?=이|에)", " ", clause))
    return any(token.form in _NEGATIONS and token.tag[0] in "MV" for token in tokens)


def where(clause: str, case_places: PlaceNames, bare: bool) -> tuple[Spot, ...]:
    places = tuple(dict.fromkeys(korean_places(clause, case_places, bare)))
    tokens = analyser.tokenize(clause)
    is_leaving = re.search(r"에서 (?:나[왔와]|출발)", clause) and not has_cue("stayed", clause)
    # In "복도에서 발소리가 났다" it is the sound that was there.
    other_subject = any(a.tag in ("NNG", "NNP") and b.tag == "JKS" for a, b in pairwise(tokens))
    is_seen_there = re.search(r"(?:는|신|던) (?:걸|것|게|모습)|다고 |[을] 때", clause)
    is_anothers = other_subject and not is_seen_there
    return (
        ()
        if is_leaving or has_cue("elsewhere", clause) or (is_anothers and not _SELF.search(clause))
        else places
    )


def _subjects(clause: str) -> Iterator[tuple[str, str]]:
    """Yield the words that end in each subject or topic, and what follows them."""
    tokens = analyser.tokenize(clause)
    for before, token in pairwise(tokens):
        is_marked = token.tag == "JKS" or (token.tag == "JX" and token.form in ("은", "는", "도"))
        if is_marked and before.tag.startswith(("N", "XSN")):
            yield " ".join(clause[: before.end].split()[-2:]), clause[token.end :]


def echoed(sentence: str) -> str:
    """Return an echo such as "열쇠요?" or "협박하다니요.", which names what the next sentence leaves out."""
    return (
        sentence
        if re.fullmatch(r"(?:\S+ ){0,4}\S+(?:(?<![나까가어아해세래데])요\?|다니요\.)", sentence)
        else ""
    )


def answered(question: str, denied: bool) -> str:
    """Restate a yes-or-no question: "차가 있습니까?" and a no make "차가 없습니다." Others make nothing."""
    if re.search(r"누[가구]|어디|언제|몇|왜|[뭐뭘]|무[슨엇]|어[떻떤땠]|얼마", question):
        return ""
    if having := re.fullmatch(
        r"(.+?) ?(?:있(?:습니까|나요|어요|으세요|으십니까|어|소|나)|(?<=적은)요)\??", question
    ):
        return f"{as_the_suspect(having[1])} {'없' if denied else '있'}습니다."
    # A yes to a negative question agrees with it, and a no may mean either.
    if not denied or is_negated(question):
        return ""
    start, _, last = question.rstrip("?. ").rpartition(" ")
    tokens = [token for token in analyser.tokenize(question) if token.start > len(start)]
    stem = list(takewhile(lambda token: token.tag[0] != "E", tokens))
    if not start or not stem or not stem[-1].tag.startswith(("VV", "VX", "XSV")):
        return ""
    tense = "았" if has_cue("past", last) or any(token.form in ("었", "았") for token in tokens) else ""
    return f"{as_the_suspect(start)} {''.join(token.form for token in stem)}지 않{tense}습니다."
