"""A card's character as an archetype, and back."""

from collections.abc import Mapping
from dataclasses import dataclass

from studio.project.exchange.cards.crossing import Crossing
from studio.project.exchange.cards.prose import example_chats, examples_in, labelled, paragraphs, plain_text
from studio.project.exchange.data import filled
from studio.project.json_files import Json, as_object, as_objects, as_text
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
class CharacterCrossing(Crossing):
    wording: Wording
    shared = {  # noqa: RUF012 (it is a class variable of the base)
        "name": ("name",),
        "description": ("definition", *_LISTS),
        "personality": ("personality",),
        "mes_example": ("few_shot_examples",),
    }

    def read(self, fields: Mapping[str, object]) -> Json:
        name = called(fields)
        traits = plain_text(fields.get("personality"), name, self.wording).split("\n")
        return filled(
            {
                "name": " ".join(as_text(fields.get("name")).split()),
                "definition": plain_text(fields.get("description"), name, self.wording),
                "personality": [trait.strip() for trait in traits if trait.strip()],
                "few_shot_examples": examples_in(fields.get("mes_example"), name, self.wording),
            }
        )

    def write(self, data: Json) -> Json:
        lists = labelled(self.wording, {label: data.get(key) for key, label in _LISTS.items()})
        words = as_text(as_object(data.get("vocabulary")).get("primary")).replace("\n", ", ")
        examples = as_objects(data.get("few_shot_examples"))
        return {
            "name": as_text(data.get("name")),
            "description": paragraphs(
                data.get("definition"), *lists, words and self.wording.line("card_vocabulary", TEXT=words)
            ),
            "personality": as_text(data.get("personality")),
            "mes_example": example_chats(
                example
                for example in examples
                if example.get("emotional_state") == State.COOPERATIVE and "is_guilty" not in example
            )
            or example_chats(examples[:1]),
        }


def called(fields: Mapping[str, object]) -> str:
    """What `{{char}}` stands for."""
    return " ".join((as_text(fields.get("nickname")) or as_text(fields.get("name"))).split())
