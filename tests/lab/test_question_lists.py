"""Lists of questions, as people save and type them."""

import unicodedata

import pytest

from studio.engine.interrogation import Question
from studio.lab.batches.question_lists import MAX_BYTES, read_question_list
from studio.schema.problems import StudioError
from tests.builders import ACCUSE

PLAIN = [Question("Well, where were you?"), Question("어디 있었어요?")]
FULL = [Question("Well, where were you?"), Question("You did it.", ("boots", "key"), 2.5, ACCUSE)]


@pytest.fixture
def read(tmp_path):
    def read(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_question_list(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.txt", "Well, where were you?\n어디 있었어요?"),
        ("q.txt", "\ufeff# Openers\r\n1. Well, where were you? \r\n\r\n- 어디 있었어요?\r\n"),
        ("q.txt", unicodedata.normalize("NFD", "Well, where were you?\r어디 있었어요?")),
        ("q.json", '["Well, where were you?", "어디 있었어요?"]'),
        ("q.json", '{"tags": ["a"], "Questions": ["Well, where were you?", {"text": "어디 있었어요?"}]}'),
        ("q.jsonl", '{"question": "Well, where were you?"}\n\n"어디 있었어요?"\n'),
        ("q.csv", "Well, where were you?\n어디 있었어요?\n"),
        ("q.csv", '"Well, where were you?",,\n어디 있었어요?,,\n,,\n'),
        ("q.csv", "Question\nWell, where were you?\n어디 있었어요?\n"),
        ("q.csv", "```csv\nQuestion\nWell, where were you?\n어디 있었어요?\n```\n"),
        ("q.txt", '```json\n["Well, where were you?", "어디 있었어요?"]\n```'),
        ("q.csv", 'question,seconds\n"Well, where were you?",\n어디 있었어요?,\nTotal,0\n'),
        ("q.CSV", 'id,질문,notes\n1,"Well,\nwhere were you?",x\n2,어디 있었어요?\n'),
    ],
)
def test_every_form_of_a_plain_list_gives_the_same_questions(read, name, text):
    assert read(name, text) == PLAIN


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.csv", 'Well, where were you?\nYou did it.,"boots, key",direct_accusation,2.5'),
        ("q.tsv", "Well, where were you?\nYou did it.\tboots;key\tDirect accusation\t2.5 s"),
        (
            "q.csv",
            "Act one;;;\n\nAfter (s);Ask;Present;Type\n;Well, where were you?;N/A\n"
            "2,5;You did it.;boots|key;direct_accusation",
        ),
        (
            "q.json",
            '["Well, where were you?", {"ask": "You did it.", "present": ["boots", "key"],'
            ' "type": "direct_accusation", "after": 2.5}]',
        ),
    ],
)
def test_evidence_type_and_seconds_are_read(read, name, text):
    assert read(name, text) == FULL


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("q.txt", "\n \n", "q.txt holds no questions"),
        ("q.txt", "Why?\n어디?".encode("cp949"), "q.txt:2: This is not text in UTF-8"),
        ("q.txt", "Why?\n" + "a" * 4001, "q.txt:2: The question has 4,001 characters"),
        ("q.json", '[\n"Why?",\n7]', "q.json:3: Each item must be text or an object"),
        ("q.json", '[\n"Why?"\n"How?"]', "q.json:3: This is not valid JSON"),
        ("q.json", '{"a": ["Why?"], "b": ["How?"]}', "several lists"),
        ("q.json", '[{"ask": "Why?", "ask": "How?"}]', "“ask” is there twice"),
        ("q.json", '["\\ud83d"]', "broken character"),
        ("q.csv", "question,type\nWhy?,sympathtic", "q.csv:2: .* Did you mean “sympathetic”"),
        ("q.csv", "question,seconds\nWhy?,1.500", "q.csv:2: .*thousands or decimals"),
        ("q.csv", "question,seconds\nWhy?,-1", "q.csv:2: “seconds” must be a number"),
        ("q.csv", "question,evidence\nWell, why?", "q.csv:2: “why\\?” is in the column for evidence"),
        ("q.csv", "question,evidence\nWell, why?,boots", "q.csv:2: This row has 3 cells"),
        ("q.csv", 'question\n"Why?\nHow?\n', "q.csv:2: A quotation mark opens here"),
        ("q.csv", "1,Why?\n2,How?", "q.csv:1: .*Add a header"),
        ("q.csv", "frage,beweis\nWarum?,boots", "q.csv:1: .*Add a header"),
        ("q.yaml", "steps: []", "is YAML"),
    ],
)
def test_an_error_is_named_with_its_line(read, name, text, message):
    with pytest.raises(StudioError, match=message):
        read(name, text)


def test_a_file_that_is_missing_or_too_large_is_refused(read, tmp_path):
    with pytest.raises(StudioError, match="limit of 2 MB"):
        read("q.txt", "?" * (MAX_BYTES + 1))
    with pytest.raises(StudioError, match="Cannot read"):
        read_question_list(tmp_path / "none.txt")
