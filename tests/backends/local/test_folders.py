"""A folder that cannot give the models is refused, with what is wrong in it."""

import json

import pytest

from studio.backends.local.catalog import MODELS
from studio.backends.local.folders import find_sources
from studio.schema.problems import StudioError
from studio.schema.terms import Language

EMBEDDING, INFERENCE = MODELS[Language.ENGLISH]


def refusal(folder):
    with pytest.raises(StudioError) as raised:
        find_sources([EMBEDDING, INFERENCE], folder)
    return str(raised.value)


def test_a_subfolder_may_be_under_its_publishers_name(published):
    (published / EMBEDDING.name).parent.mkdir()
    (published / EMBEDDING.title).rename(published / EMBEDDING.name)
    assert find_sources([EMBEDDING, INFERENCE], published) == {
        EMBEDDING: published / EMBEDDING.name,
        INFERENCE: published / INFERENCE.title,
    }


def test_every_absent_file_is_named(published):
    absent = [f"{EMBEDDING.title}/tokenizer.json", f"{INFERENCE.title}/model.safetensors"]
    for name in absent:
        (published / name).unlink()
    assert refusal(published) == f"{published} lacks {absent[0]}, {absent[1]}."


def test_a_models_own_folder_is_not_the_one_to_name(published):
    assert f"no subfolder {EMBEDDING.title} or {INFERENCE.title}." in refusal(published / EMBEDDING.title)


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("model.safetensors", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("config.json", "<html>", "config.json is damaged"),
        ("tokenizer.json", "[]", "tokenizer.json is damaged"),
    ],
)
def test_a_file_that_is_something_else(published, name, text, told):
    (published / INFERENCE.title / name).write_text(text)
    assert told in refusal(published)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"model_type": "roberta"}, 'its model_type is "roberta", and not "deberta-v2"'),
        ({"position_buckets": 64}, "its position_buckets is 64, and not 256"),
        ({"label2id": {"positive": 0}}, "it lacks the labels"),
        ({"vocab_size": 5}, "more words than the weights"),
    ],
)
def test_a_model_that_the_graphs_would_misread(published, change, told):
    config = published / INFERENCE.title / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    assert told in refusal(published)
