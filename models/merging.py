"""Fill a graph's empty slots with the base's weights plus the adapter's, in NumPy."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import onnx
from safetensors import safe_open
from safetensors.numpy import load_file

HALVED_ROWS = 100_000  # a table of words this long is kept in float16: DeBERTa's saves 98 MB


def merge(graph: Path, base: tuple[Path, str], adapter: Path, out: Path, *, halved: bool) -> None:
    """`base` is a file, and what it puts before each weight's name."""
    own = {name: tensor.astype(np.float32) for name, tensor in load_file(adapter).items()}
    model, (base_file, prefix) = onnx.load(graph, load_external_data=False), base
    readers = defaultdict(list)
    for node in model.graph.node:
        for name in node.input:
            readers[name].append(node)
    with safe_open(base_file, "numpy") as public, (out / "weights.bin").open("wb") as weights:
        for slot in model.graph.initializer:
            if slot.data_location != onnx.TensorProto.EXTERNAL:
                continue
            tensor = own.get(slot.name)
            if tensor is None:
                tensor = public.get_tensor(prefix + slot.name.removeprefix("base."))
            if f"{slot.name}.left" in own:
                tensor = tensor + own[f"{slot.name}.left"] @ own[f"{slot.name}.right"]
            if all(node.op_type == "Transpose" for node in readers[slot.name]):
                tensor = tensor.T.astype(np.float16 if halved else np.float32)
                _take_as_stored(slot, readers[slot.name], halved=halved)
            elif len(tensor) >= HALVED_ROWS:
                tensor = tensor.astype(np.float16)
                _widen_rows(slot, readers[slot.name], model.graph)
            place = {"location": "weights.bin", "offset": weights.tell(), "length": tensor.nbytes}
            for key, value in place.items():
                slot.external_data.add(key=key, value=str(value))
            weights.write(np.ascontiguousarray(tensor).data)
    (out / "model.onnx").write_bytes(model.SerializeToString())


def _take_as_stored(slot: onnx.TensorProto, readers: list[onnx.NodeProto], *, halved: bool) -> None:
    """A matrix is transposed once, here, and not at every start."""
    slot.dims.reverse()
    slot.data_type = onnx.TensorProto.FLOAT16 if halved else onnx.TensorProto.FLOAT
    for node in readers:
        node.op_type = "Cast"
        node.ClearField("attribute")
        node.attribute.append(onnx.helper.make_attribute("to", onnx.TensorProto.FLOAT))


def _widen_rows(
    table: onnx.TensorProto, readers: list[onnx.NodeProto], graph: onnx.GraphProto
) -> None:
    """Only the rows that are looked up become float32."""
    table.data_type = onnx.TensorProto.FLOAT16
    for node in readers:
        wide = node.output[0]
        node.output[0] = f"{wide}.halved"
        cast = onnx.helper.make_node("Cast", node.output, [wide], to=onnx.TensorProto.FLOAT)
        graph.node.insert(list(graph.node).index(node) + 1, cast)
