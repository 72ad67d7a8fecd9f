"""Files as other tools write them, and ways to bring them in."""

import base64
import io
import json
import struct
import zipfile
import zlib

from studio.analysis.checks import review
from studio.project.exchange.cards.card_export import archetype_card, card_json, suspect_card
from studio.project.exchange.importing import read_import, write_import
from studio.project.loading.project import Project
from studio.project.storage.folder import list_files
from studio.project.yaml_text.data import Raw
from studio.project.yaml_text.edits import set_value
from studio.schema.terms import Language


def entry(**more):
    usual = {"keys": ["tide"], "content": "{{char}} dreads the tide.", "extensions": {}, "enabled": True}
    return usual | {"insertion_order": 100, "use_regex": False} | more


def card(*entries, **more):
    data = {
        "name": "Nell Garrow",
        "description": "{{char}} keeps the ferry.\r\n\r\n{{User}} owes her a fare.",
        "personality": "Blunt\nPunctual",
        "scenario": "On the quay.",
        "first_mes": "Mind the step.",
        "mes_example": "<START>\n{{user}}: When do you sail?\n{{char}}: On the hour.\nNever later.",
        "creator_notes": "Best with short replies.",
        "system_prompt": "",
        "post_history_instructions": "",
        "alternate_greetings": ["Fares, please."],
        "group_only_greetings": [],
        "tags": ["boats"],
        "creator": "",
        "character_version": "1",
        "extensions": {},
    }
    book = (
        {"character_book": {"name": "Ferry", "extensions": {}, "entries": list(entries)}} if entries else {}
    )
    return {"spec": "chara_card_v3", "spec_version": "3.0", "data": data | book | more}


def game_case(**more):
    return {
        "id": "case-7",
        "victim": {"name": "Ivo Brandt", "background": "A clockmaker", "relationship": "Their landlord"},
        "suspects": [
            {"id": "s1", "name": "Mira Holt", "archetype": "Talented Artist", "isGuilty": False},
            {"name": "Jon Pike", "background": "The lodger", "personality": "Sly", "isGuilty": True},
            {"name": "Una Reed", "archetype": "Night Porter"},
        ],
        "solution": {"who": "Jon Pike", "when": "21:30", "why": "Rent"},
        "weapon": {"name": "Brass weight", "description": "From the long clock."},
        "location": {"name": "The shop", "description": "Two rooms full of ticking."},
    } | more


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def text_chunk(value, kind=b"tEXt", keyword=b"chara"):
    text = base64.b64encode(json.dumps(value).encode())
    packing = {
        b"tEXt": text,
        b"zTXt": b"\0" + zlib.compress(text),
        b"iTXt": b"\1\0\0\0" + zlib.compress(text),
    }
    return chunk(kind, keyword + b"\0" + packing[kind])


def png(before=b"", after=b""):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + before
        + chunk(b"IDAT", zlib.compress(b"\0\0"))
        + after
        + chunk(b"IEND", b"")
    )


def charx(members, method=zipfile.ZIP_DEFLATED):
    stored = io.BytesIO()
    with zipfile.ZipFile(stored, "w", method) as archive:
        for name, value in members.items():
            archive.writestr(name, value if isinstance(value, bytes) else json.dumps(value))
    return stored.getvalue()


WEBUI = """\
name: Nell Garrow
greeting: Mind the step.
context: |-
  {{char}} keeps the ferry.

  <USER> owes her a fare.
example_dialogue: |
  You: When do you sail?
  Nell Garrow: On the hour.
"""


def exported(project, case, suspect, secrets=False):
    return json.loads(card_json(suspect_card(project, project.content(case), suspect, secrets), 3))


def spoilers_in_cards(project, case):
    """What the case's cards, without their secrets, tell a player."""
    for key, suspect in project.content(case).suspects.items():
        made = exported(project, case, key)
        guilt = Raw(json.dumps(not suspect.guilty))
        flipped = project.edited(
            {suspect.file: set_value(project.files[suspect.file].text, ("guilty",), guilt)}
        )
        whole = json.dumps(made, ensure_ascii=False)
        if whole != json.dumps(exported(flipped, case, key), ensure_ascii=False):
            yield f"{key}'s card depends on their guilt."
        private = [suspect.background, *suspect.knows]
        private += [text for secret in suspect.secrets for text in (secret.fact, secret.cover, secret.says)]
        for memory in project.content(case).memories_of(suspect):
            private.append(memory.name)
            if memory.triggers and (
                memory.triggers.evidence_ids or memory.triggers.requires_guilty is not None
            ):
                private.append(memory.behavior_override.mindset)
        for text in (*filter(None, private), "is_guilty", "requires_guilty"):
            if json.dumps(text, ensure_ascii=False)[1:-1] in whole:
                yield f"{key}'s card holds “{text}”."


def bring(root, value, name="brought.json"):
    """Every import must leave the old files as they were, and the project without errors."""
    path = root.parent / name
    path.write_bytes(value if isinstance(value, bytes) else json.dumps(value).encode())
    before = {name: (root / name).read_bytes() for name in list_files(root)}
    pending = read_import(path, Project.open(root), root)
    write_import(pending, root)
    assert set(list_files(root)) == {*before, *pending.texts}
    assert {name: (root / name).read_bytes() for name in before} == before
    assert [str(problem) for problem in review(Project.open(root)) if problem.is_error] == []
    return pending


def skills(root):
    return Project.open(root).skills(Language.ENGLISH)


def main_archetype(root, pending):
    return skills(root).archetype(next(iter(pending.texts)).rpartition("/")[2].removesuffix(".yaml"))


def sent_back(root, pending, version=3):
    made = archetype_card(Project.open(root), main_archetype(root, pending), None)
    return json.loads(card_json(made, version))
