"""Merge the changes that two windows have made to one list of profiles."""

from collections.abc import Sequence
from itertools import count

from pydantic import ValidationError

from studio.schema.profiles import Profile


def merge_profiles(
    base: Sequence[Profile], mine: Sequence[Profile], theirs: Sequence[Profile]
) -> tuple[list[Profile], dict[str, str]]:
    """Merge two windows' changes to the profiles. An edit outweighs a removal.

    Also returns the new name of each of mine whose name the other window gave to a new profile too.
    """
    before, ours, merged = ({profile.name: profile for profile in side} for side in (base, mine, theirs))
    renamed = {}
    for name, old in before.items():
        if name not in ours and merged.get(name) == old:
            del merged[name]
    for name, own in ours.items():
        if own in (before.get(name), merged.get(name)):
            continue
        if name not in merged:
            merged[name] = own
        elif name in before:
            merged[name] = _merge_edits(before[name], own, merged[name])
        else:
            numbered = (f"{name} {number}" for number in count(2))
            renamed[name] = free = next(one for one in numbered if one not in merged and one not in ours)
            merged[free] = own.model_copy(update={"name": free})
    return list(merged.values()), renamed


def _merge_edits(base: Profile, mine: Profile, theirs: Profile) -> Profile:
    changes = {key: value for key, value in mine if value != getattr(base, key)}
    if mine.origin != theirs.origin:
        # A key that was meant for one server must not follow the address to another.
        moved = theirs if mine.origin == base.origin else mine
        changes |= moved.model_dump(include={"base_url", "key_variable", "stored_key"})
    try:
        return Profile(**dict(theirs) | changes)
    except ValidationError:
        return mine
