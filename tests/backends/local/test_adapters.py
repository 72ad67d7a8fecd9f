"""The reader's adapter changes an installed embedding model as it was trained to."""

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from studio.backends.local import encoders
from studio.backends.local.adapters import reader_adapter
from studio.backends.local.catalog import GRAPH, MODELS, WEIGHTS
from studio.backends.local.runtime import Encoder
from studio.schema.terms import Language
from tests import tiny_models

LINE = "I was at home."


def converted(folder, changes=None):
    source = tiny_models.write(MODELS[Language.ENGLISH].embedding, folder)
    weights = load_file(source / WEIGHTS)
    save_file(
        {name: tensor + (changes or {}).get(name, 0) for name, tensor in weights.items()}, source / WEIGHTS
    )
    encoders.convert(source, source / GRAPH)
    return source


def test_an_adapter_does_what_adding_it_to_the_weights_would(tmp_path):
    numbers = np.random.default_rng(0)
    down, up = (
        numbers.normal(0, 0.3, shape).astype(np.float32)
        for shape in ((tiny_models.WIDTH, 2), (2, tiny_models.WIDTH))
    )
    published = converted(tmp_path / "published")
    merged = converted(tmp_path / "merged", {"encoder.layer.0.attention.self.value.weight": (down @ up).T})
    adapted = Encoder(published, {"2.down": down, "2.up": up}).vector(LINE)
    assert adapted @ Encoder(merged).vector(LINE) > 0.999 > 0.99 > adapted @ Encoder(published).vector(LINE)


@pytest.mark.parametrize("language", Language)
def test_a_model_of_another_size_is_left_as_it_is(tmp_path, language):
    folder = converted(tmp_path / "model")
    assert np.array_equal(
        Encoder(folder, reader_adapter(language)).vector(LINE), Encoder(folder).vector(LINE)
    )
