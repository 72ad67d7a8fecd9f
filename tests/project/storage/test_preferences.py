"""Preferences come back whole, and each window writes only what it has changed."""

from pathlib import Path

import pytest

from studio.project.storage.preferences import Preferences, load_preferences, reload_shared, save_preferences
from studio.schema.problems import StudioError
from studio.schema.profiles import Profile
from tests.full_disk import full_disk


def profile(name="Local", **keys):
    return Profile(**{"name": name, "base_url": "http://models.example/v1", "model": "tiny", **keys})


def test_preferences_come_back_with_keys_that_are_not_known():
    assert load_preferences().profiles == []
    save_preferences(Preferences(profiles=[profile()], later="kept"))
    save_preferences(Preferences(theme="dark"))
    assert (load_preferences().profile("Local"), load_preferences().later) == (profile(), "kept")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Invalid JSON"),
        ('{"format": 2}', "newer"),
        ('{"profiles": [{"name": "a"}]}', "profiles.0.base_url"),
    ],
)
def test_broken_preferences_name_the_cause_and_are_left_as_they_are(studio_home, text, cause):
    mine = load_preferences()
    (studio_home / "preferences.json").write_text(text)
    for use in (load_preferences, lambda: save_preferences(mine)):
        with pytest.raises(StudioError, match=cause):
            use()
    assert (studio_home / "preferences.json").read_text() == text


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("")])
def test_a_file_that_is_gone_or_empty_takes_no_profile_with_it(studio_home, spoil):
    save_preferences(mine := Preferences(profiles=[profile()], theme="dark"))
    spoil(studio_home / "preferences.json")
    save_preferences(mine)
    assert (load_preferences().profiles, load_preferences().theme) == ([profile()], "dark")


ELSEWHERE = "http://other.example/v1"


@pytest.mark.parametrize(
    ("first", "second", "merged"),
    [
        ([profile(), profile("New")], [profile()], [profile(), profile("New")]),
        ([profile(model="big")], [profile()], [profile(model="big")]),
        ([], [profile()], []),
        ([profile("Renamed")], [profile()], [profile("Renamed")]),
        ([profile(), profile("A")], [profile("B")], [profile("A"), profile("B")]),
        ([profile(model="big")], [profile(small=True)], [profile(model="big", small=True)]),
        ([profile(model="big")], [], [profile(model="big")]),
        ([], [profile(model="big")], [profile(model="big")]),
        ([profile("A")], [profile("A")], [profile("A")]),
        ([profile("A")], [profile("A", model="big")], [profile("A"), profile("A 2", model="big")]),
        ([profile(base_url=ELSEWHERE)], [profile(key_variable="KEY")], [profile(base_url=ELSEWHERE)]),
        ([profile(key_variable="KEY")], [profile(base_url=ELSEWHERE)], [profile(base_url=ELSEWHERE)]),
        ([profile(context_tokens=600)], [profile(reply_tokens=900)], [profile(reply_tokens=900)]),
    ],
)
def test_two_windows_changes_to_the_profiles_are_merged(first, second, merged):
    save_preferences(Preferences(profiles=[profile()]))
    one, other = load_preferences(), load_preferences()
    one.profiles, other.profiles = first, second
    for window in (one, other, one, other):
        save_preferences(window)
    assert load_preferences().profiles == one.profiles == merged


def test_an_actor_stays_with_its_profile_when_another_window_took_the_name():
    one, other = load_preferences(), load_preferences()
    one.profiles, other.profiles, other.actor = [profile()], [profile(model="big")], "Local"
    for window in (one, other):
        save_preferences(window)
    assert load_preferences().profile(load_preferences().actor).model == "big"


def test_each_other_setting_is_that_of_the_window_that_changed_it():
    one, other = load_preferences(), load_preferences()
    one.theme, one.actor, one.layouts["Lab"] = "dark", "builtin", "one's"
    other.geometry, other.layouts["Write"] = "wide", "the other's"
    for window, project in ((one, "a"), (other, "b"), (one, "c")):
        window.remember(Path(project))
        save_preferences(window)
    reload_shared(other)
    save_preferences(other)
    saved = load_preferences()
    assert (saved.theme, saved.actor, saved.geometry) == ("dark", "builtin", "wide")
    assert saved.layouts == {"Lab": "one's", "Write": "the other's"}
    assert saved.recent_projects == other.recent_projects == ["c", "b", "a"]
    assert (other.theme, other.actor) == ("system", "")


def test_a_change_that_did_not_fit_is_saved_the_next_time():
    save_preferences(mine := Preferences(profiles=[profile()]))
    mine.profiles = [profile(), profile("New")]
    with full_disk(room=20), pytest.raises(StudioError, match="No space"):
        save_preferences(mine)
    assert load_preferences().profiles == [profile()]
    reload_shared(mine)
    save_preferences(mine)
    assert load_preferences().profiles == [profile(), profile("New")]
