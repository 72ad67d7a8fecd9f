"""Load what reading needs before the first question has to wait for it."""

from studio.engine.character import Character
from studio.engine.repertoire import repertoire_of
from studio.language.claims import claims_in
from studio.language.questions import Conversation, question_type, read_line
from studio.language.text import load_dictionary
from studio.schema.content import Skills
from studio.schema.ports import Models
from studio.schema.terms import Language

GREETINGS = {Language.ENGLISH: "I was at home at nine.", Language.KOREAN: "저는 아홉 시에 집에 있었습니다."}


def warm_up(language: Language, skills: Skills, models: Models, sorts: bool = True) -> None:
    """Load a language's dictionary and text models and, if `sorts`, prepare its question classifier."""
    greeting = GREETINGS[language]
    load_dictionary(language)
    claims_in(greeting, True)
    if sorts:
        question_type(greeting, skills.questions, models)
    if reader := models(language):
        reader.vectors([greeting])
        reader.reader_vectors([greeting])
        if reader.can_infer:
            reader.infer(greeting, greeting)


def warm_up_reader(character: Character, models: Models) -> None:
    """Index a suspect's topics, which their first question would otherwise wait for."""
    content = character.content
    greeting = GREETINGS[content.language]
    read_line(greeting, repertoire_of(character), Conversation(), content.skills.questions, models)
