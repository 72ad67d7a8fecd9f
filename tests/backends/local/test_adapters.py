"""The reader's adapter changes an installed embedding model as it was trained to."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import helper, numpy_helper
from safetensors.numpy import load_file, save_file

from studio.backends.local import encoders
from studio.backends.local.adapters import adapted, reader_adapter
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
    vector = Encoder(published, {"2.down": down, "2.up": up}).vector(LINE)
    assert vector @ Encoder(merged).vector(LINE) > 0.999 > 0.99 > vector @ Encoder(published).vector(LINE)


def test_a_graph_that_the_first_release_installed_takes_the_adapter_too(tmp_path):
    weights = [numpy_helper.from_array(np.full((2, 1, 32), 129, np.uint8), "ones")]
    weights.append(numpy_helper.from_array(np.ones(2, np.float32), "scales"))
    sizes = {"K": 32, "N": 2, "bits": 8, "block_size": 32, "accuracy_level": 4}
    node = helper.make_node("MatMulNBits", ["x", "ones", "scales"], ["y"], domain="com.microsoft", **sizes)
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in "xy")
    versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph([node], "old", [x], [y], weights)
    onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=9), tmp_path / GRAPH)
    adapter = {"0.down": np.ones((32, 1)), "0.up": np.array([[0.0, 1.0]])}
    session = onnxruntime.InferenceSession(adapted(tmp_path / GRAPH, adapter))
    assert session.run(None, {"x": np.ones((1, 32), np.float32)})[0][0] == pytest.approx([32, 64], rel=0.01)


@pytest.mark.parametrize("language", Language)
def test_a_model_of_another_size_is_left_as_it_is(tmp_path, language):
    folder = converted(tmp_path / "model")
    assert np.array_equal(
        Encoder(folder, reader_adapter(language)).vector(LINE), Encoder(folder).vector(LINE)
    )
