"""A card's character as an archetype, and back."""

from collections.abc import Mapping
from dataclasses import dataclass

from studio.project.exchange.cards.converter import CardConverter, is_edited, studio_extension
from studio.project.exchange.cards.prose import example_chats, examples_in, labelled, paragraphs, plain_text
from studio.project.exchange.plain_data import without_empty
from studio.project.storage.json_files import Json, as_object, as_objects, as_text
from studio.schema.terms import State
from studio.schema.tuning import Wording

_LISTS = {
    "background": "background",
    "core_values": "core_values",
    "greatest_fears": "greatest_fears",
    "characteristic_phrases": "phrases",
}
"""The archetype's lists that a description shows, with their labels."""


@dataclass
class CharacterConverter(CardConverter):
    wording: Wording
    shared = {  # noqa: RUF012 (it is a class variable of the base)
        "name": ("name",),
        "description": ("definition", *_LISTS),
        "personality": ("personality",),
        "mes_example": ("few_shot_examples",),
    }

    def read_shared(self, fields: Mapping[str, object]) -> Json:
        name = character_name(fields)
        traits = plain_text(fields.get("personality"), name, self.wording).split("\n")
        return without_empty(
            {
                "name": " ".join(as_text(fields.get("name")).split()),
                "definition": plain_text(fields.get("description"), name, self.wording),
                "personality": [trait.strip() for trait in traits if trait.strip()],
                "few_shot_examples": examples_in(fields.get("mes_example"), name, self.wording),
            }
        )

    def write_shared(self, data: Json) -> Json:
        lists = labelled(self.wording, {label: data.get(key) for key, label in _LISTS.items()})
        words = as_text(as_object(data.get("vocabulary")).get("primary")).replace("\n", ", ")
        return {
            "name": as_text(data.get("name")),
            "description": paragraphs(
                data.get("definition"), *lists, words and self.wording.line("card_vocabulary", TEXT=words)
            ),
            "personality": as_text(data.get("personality")),
            "mes_example": example_chats(_shown_examples(as_objects(data.get("few_shot_examples")))),
        }

    def from_card(self, fields: Json) -> Json:
        # An edit of the example chats replaces only the examples that they showed.
        data = super().from_card(fields)
        if is_edited(fields, "mes_example"):
            before = as_objects(as_object(studio_extension(fields).get("file")).get("few_shot_examples"))
            if unseen := [example for example in before if example not in _shown_examples(before)]:
                data["few_shot_examples"] = [*data.get("few_shot_examples", ()), *unseen]
        return data


def _shown_examples(examples: list[Json]) -> list[Json]:
    """The examples that a card shows, which has no states and no guilt."""
    usual = [one for one in examples if one.get("emotional_state") == State.COOPERATIVE]
    return [example for example in usual if "is_guilty" not in example] or examples[:1]


def character_name(fields: Mapping[str, object]) -> str:
    """What `{{char}}` stands for."""
    return " ".join((as_text(fields.get("nickname")) or as_text(fields.get("name"))).split())
