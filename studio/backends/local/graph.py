"""Write an ONNX graph whose large weights are stored in 8 bits."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
Weights = Callable[[str], Array]
"""A model's tensors by name, in 32 bits."""

_BLOCK = 128
_RUNTIME = "com.microsoft"


class Graph:
    """Values are passed around by name. An array stands for a constant."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, dimensions: int) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, TensorProto.INT64, [None] * dimensions))
        return name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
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
        """Scales are per block, because one for a whole tensor loses too much to a few outliers."""
        matrix = self.weights(f"{layer}.weight")
        outputs, inputs = matrix.shape
        block = min(_BLOCK, inputs)
        steps, scales = _quantised(matrix.reshape(outputs, -1, block))
        unsigned = steps.view(np.uint8) ^ np.uint8(0x80)
        sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": block, "accuracy_level": 4}
        product = self.op("MatMulNBits", value, unsigned, scales.ravel(), domain=_RUNTIME, **sizes)
        return self.op("Add", product, self.weights(f"{layer}.bias"))

    def normalised(self, value: str, layer: str, epsilon: float) -> str:
        scale, shift = self.weights(f"{layer}.weight"), self.weights(f"{layer}.bias")
        return self.op("LayerNormalization", value, scale, shift, epsilon=epsilon)

    def save(self, outputs: Sequence[str], path: Path) -> None:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=9)
        # Weights in a file of their own are mapped from disk, and rows that no text uses take no memory.
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _constant(self, array: Array) -> str:
        self._constants.append(
            numpy_helper.from_array(np.ascontiguousarray(array), f"c{len(self._constants)}")
        )
        return self._constants[-1].name


def _quantised(values: Array) -> tuple[Array, Array]:
    """Whole steps, and the size of a step along the last axis."""
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / 127
    return np.rint(values / scales).astype(np.int8), scales.astype(np.float32)
