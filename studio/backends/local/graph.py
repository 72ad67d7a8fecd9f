"""Write an ONNX graph whose large weights are stored in 8 bits."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, external_data_helper, helper, numpy_helper

Array = NDArray[Any]
Weights = Callable[[str], Array]
"""A model's tensors by name, in 32 bits."""

_HEAVY = 2.5
"""An input is heavy if its weights are this many times the size of the median input's."""
_ROTATED = 64
_TINY = 1e-12
_PAGE = 65536
_RUNTIME = "com.microsoft"


class Product(NamedTuple):
    value: str
    inputs: int
    outputs: int


class Graph:
    """Builds an ONNX graph. Values are passed around by name, and an array stands for a constant."""

    def __init__(self, weights: Weights, path: Path) -> None:
        self.weights = weights
        self._path = path
        self._stored = path.with_suffix(".weights")
        self._stored.write_bytes(b"")
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._prepared: dict[str, tuple[str, str]] = {}

    def input(self, name: str, dimensions: int) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, TensorProto.INT64, [None] * dimensions))
        return name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        """Add a node and return its output."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output = f"v{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def reshape(self, value: str, shape: Sequence[int]) -> str:
        return self.op("Reshape", value, np.array(shape))

    def lookup(self, table: str, rows: str) -> str:
        steps, scales = _quantised(self.weights(f"{table}.weight"))
        chosen = self.op("Cast", self.op("Gather", steps, rows), to=TensorProto.FLOAT)
        return self.op("Mul", chosen, self.op("Gather", scales, rows))

    def dense(self, value: str, layer: str) -> str:
        product = self.product(value, self.weights(f"{layer}.weight"))
        return self.op("Add", product, self.weights(f"{layer}.bias"))

    def product(self, value: str, matrix: Array) -> str:
        """Multiply in 8 bits, with one scale per token and one per output.

        One scale would lose too much to a few outliers. So the values and the weights are both rotated first,
        which spreads each outlier over its neighbours and leaves their product the same. The few inputs with
        far heavier weights than the rest also carry the largest values, and stay in 32 bits.
        """
        lengths = np.linalg.norm(matrix, axis=0)
        is_light = lengths <= _HEAVY * np.median(lengths)
        if is_light.all():
            total = self._rounded_product(value, matrix)
        else:
            heavy = np.flatnonzero(~is_light)
            exact = self.op("MatMul", self.op("Gather", value, heavy, axis=1), matrix[:, heavy].T)
            light = self.op("Mul", value, is_light.astype(np.float32))
            total = self.op("Add", self._rounded_product(light, matrix * is_light), exact)
        self._nodes[-1].doc_string = json.dumps(Product(value, *reversed(matrix.shape)))
        return total

    def normalised(self, value: str, layer: str, epsilon: float) -> str:
        scale, shift = self.weights(f"{layer}.weight"), self.weights(f"{layer}.bias")
        return self.op("LayerNormalization", value, scale, shift, epsilon=epsilon)

    def save(self, outputs: Sequence[str]) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=9), self._path)

    def constant(self, array: Array) -> str:
        """Add a constant. A large one goes straight to its own file, so that no model is whole in memory.

        That file is mapped when the graph is run, and rows that no text uses take no memory.
        """
        tensor = numpy_helper.from_array(np.ascontiguousarray(array), f"c{len(self._constants)}")
        if array.nbytes >= _PAGE:
            with self._stored.open("ab") as stored:
                stored.write(bytes(-stored.tell() % _PAGE))
                external_data_helper.set_external_data(tensor, self._stored.name, stored.tell(), array.nbytes)
                stored.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            # A cleared message keeps its memory. A copy does not.
            tensor = TensorProto.FromString(tensor.SerializeToString())
        self._constants.append(tensor)
        return tensor.name

    def _rounded_product(self, value: str, matrix: Array) -> str:
        outputs, inputs = matrix.shape
        rotation = _hadamard(math.gcd(_ROTATED, inputs))
        if value not in self._prepared:
            rotated = self.op("MatMul", self.reshape(value, [-1, len(rotation)]), rotation)
            self._prepared[value] = self._scaled_rows(self.reshape(rotated, [-1, inputs]))
        rows, sizes = self._prepared[value]
        weights = (matrix.reshape(-1, len(rotation)) @ rotation).reshape(outputs, inputs)
        steps, scales = _quantised_in_pairs(weights)
        product = self.op("DynamicQuantizeMatMul", rows, steps.T, scales.ravel(), domain=_RUNTIME)
        return self.op("Mul", product, sizes)

    def _scaled_rows(self, value: str) -> tuple[str, str]:
        """Scale each row to lie between -1 and 1, and return the rows and what they were divided by."""
        largest = self.op("ReduceMax", self.op("Abs", value), np.array([1]))
        sizes = self.op("Max", largest, np.array(_TINY, np.float32))
        return self.op("Div", value, sizes), sizes


def product_ending_at(node: onnx.NodeProto) -> Product | None:
    """Describe the product of values and weights whose last step this node is, if it is one."""
    if node.op_type == "MatMulNBits":  # Version 0.1 installed its models with these.
        sizes = {one.name: one.i for one in node.attribute}
        return Product(node.input[0], sizes["K"], sizes["N"])
    return Product(*json.loads(node.doc_string)) if node.doc_string else None


def _hadamard(size: int) -> Array:
    """Build the rotation that gives each of `size` values, a power of two, an equal share in every result."""
    matrix = np.ones((1, 1), np.float32)
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return matrix / math.sqrt(size)


def _quantised_in_pairs(matrix: Array) -> tuple[Array, Array]:
    """Quantise each row so that no pair of neighbours adds up to more than 128 steps.

    An x86 processor without VNNI sums each pair's products in 16 bits, and would clip a larger sum.
    """
    sums = matrix[:, :-1:2] + matrix[:, 1::2]
    scales = _step(np.concatenate([matrix, sums], axis=1))
    return np.rint(matrix / scales).astype(np.int8), scales


def _quantised(values: Array) -> tuple[Array, Array]:
    """Quantise weights into whole steps, and the size of a step along the last axis."""
    scales = _step(values)
    return np.rint(values / scales).astype(np.int8), scales


def _step(values: Array) -> Array:
    return np.asarray(np.maximum(np.abs(values).max(axis=-1, keepdims=True), _TINY) / 127, np.float32)
