"""The fast product keeps close to the exact one, on the values that whole steps suit least."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import numpy_helper

from studio.backends.local.graph import Graph

TOKENS, INPUTS, OUTPUTS = 6, 256, 48


@pytest.fixture
def drawn():
    random = np.random.default_rng(1)
    return [random.normal(size=(rows, INPUTS)).astype(np.float32) for rows in (TOKENS, OUTPUTS)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.onnx"


def product(values, matrix, path):
    graph = Graph({}.__getitem__, path)
    graph.save([graph.product(graph.op("Gather", values, graph.input("tokens", 1)), matrix)])
    return onnxruntime.InferenceSession(path).run(None, {"tokens": np.arange(len(values))})[0]


def worst_error(values, matrix, path):
    exact = values @ matrix.T
    errors = np.linalg.norm(product(values, matrix, path) - exact, axis=1)
    return (errors / np.linalg.norm(exact, axis=1)).max()


def test_a_large_token_does_not_blur_the_others(drawn, path):
    values, matrix = drawn
    values[0] *= 1000
    assert worst_error(values, matrix, path) < 0.02


def test_an_outlier_does_not_blur_the_rest_of_its_token(drawn, path):
    values, matrix = drawn
    values[:, 7], matrix[:, 7] = 30, 0
    assert worst_error(values, matrix, path) < 0.04


def test_an_input_with_heavy_weights_does_not_blur_the_others(drawn, path):
    values, matrix = drawn
    values[:, 7] = 0
    matrix[:, 7] *= 100
    assert worst_error(values, matrix, path) < 0.02
    values[:, 7] = 50
    assert worst_error(values, matrix, path) < 0.001


def test_zeros_give_zeros(drawn, path):
    values, matrix = drawn
    values[0] = matrix[0] = 0
    result = product(values, matrix, path)
    assert not result[0].any() and not result[:, 0].any()


def test_no_pair_of_weights_can_overflow_16_bits(drawn, path):
    product(*drawn, path)
    constants = map(numpy_helper.to_array, onnx.load(path).graph.initializer)
    (steps,) = (constant.astype(int) for constant in constants if constant.dtype == np.int8)
    assert 255 * np.abs(steps[::2] + steps[1::2]).max() < 2**15
