"""Add a low-rank adapter (LoRA) to an installed embedding model. `tests/fitting/adapters.py` trains them."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from studio.backends.local.graph import product_ending_at

Adapter = Mapping[str, Any]
"""A `down` and an `up` matrix for some of a graph's products, by their number."""


def reader_adapter(language: str) -> Adapter:
    with files("studio.backends.local").joinpath(f"data/reader-{language}.npz").open("rb") as file:
        return dict(np.load(file))


def adapted(path: Path, adapter: Adapter) -> bytes:
    """Return the graph with the adapter beside each product that fits. A user's own model may fit none."""
    model = onnx.load(path, load_external_data=False)
    nodes, number = [], 0
    for node in model.graph.node:
        nodes.append(node)
        if not (product := product_ending_at(node)):
            continue
        down, up = f"{number}.down", f"{number}.up"
        number += 1
        sizes = (product.inputs, product.outputs)
        if down in adapter and (len(adapter[down]), adapter[up].shape[1]) == sizes:
            total = node.output[0]
            node.output[0] = f"{total}.published"
            model.graph.initializer.extend(
                numpy_helper.from_array(adapter[name].astype(np.float32), name) for name in (down, up)
            )
            nodes += [
                helper.make_node("MatMul", [product.value, down], [f"{total}.low"]),
                helper.make_node("MatMul", [f"{total}.low", up], [f"{total}.change"]),
                helper.make_node("Add", [node.output[0], f"{total}.change"], [total]),
            ]
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    return bytes(model.SerializeToString())
