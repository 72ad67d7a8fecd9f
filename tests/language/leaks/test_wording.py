from studio.language.claims import Names
from studio.language.leaks.wording import TextGroup, Wording, Wordings, support_for


def wording(words, people=""):
    return Wording(frozenset(words.split()), frozenset(people.split()))


def test_the_nearest_wording_is_the_first_with_most_in_common_and_a_person_counts_as_half_a_word():
    given = [wording("rope", "ada"), wording("rope mill"), wording("rope mill yard"), wording("mill", "tom")]
    nearest = Wordings(given).nearest
    assert nearest(wording("rope mill", "ada")) == (1, given[1])
    assert nearest(wording("mill", "tom")) == (3, given[3])
    assert nearest(wording("barn")) == (0, given[0])
    assert Wordings([]).nearest(given[2]) == (0, given[2])


def test_support_is_the_same_however_the_texts_are_grouped():
    texts = ("The barn is red.", "A rope. A mill.", "The rope and the mill.", "The yard.")
    for cut in (1, 2, 3):
        groups = [TextGroup(part, Names()) for part in (texts[:cut], texts[cut:])]
        (found,) = support_for((wording("rope mill yard cat"),), groups)
        assert (found.text.text, found.sentence.wording) == (texts[1], wording("rope mill"))
        assert found.known == {"rope", "mill", "yard"}
