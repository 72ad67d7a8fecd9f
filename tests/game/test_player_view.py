"""The player's view holds what was said and found, and nothing of the solution."""

from studio.game.player_view import PlayerView
from tests.builders import ALIBI, DEBT, WHERE, Interview, small_case


def seen(guilty):
    interview = Interview(small_case(guilty=guilty, testimony=[ALIBI], secrets=[DEBT], background="PRIVATE"))
    interview.ask(WHERE)
    view = PlayerView(interview.content, interview.playthrough)
    return view.title, view.summary, view.victim, view.suspects, view.evidence, view.turns("ada")


def test_it_is_the_same_for_the_guilty_and_the_innocent():
    assert seen(guilty=True) == seen(guilty=False)


def test_it_holds_the_reply_and_nothing_private():
    shown = repr(seen(guilty=True))
    assert ALIBI["says"] in shown
    assert [text for text in ("PRIVATE", DEBT["fact"], ALIBI["when_broken"]) if text in shown] == []
