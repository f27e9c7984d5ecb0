"""Rewrites a Piper voice's graph so that ONNX Runtime runs it faster, with the same sound.

Most of a voice's time goes on its vocoder's one-dimensional convolutions. ONNX Runtime has its
fast kernels (NCHWc) only for two-dimensional ones, so the signal becomes an image one row high.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

_VOCODER_OPERATORS = {"Conv", "ConvTranspose", "LeakyRelu", "Add", "Div", "Tanh", "Constant"}


def with_2d_vocoder(voice: Path) -> bytes:
    """The voice's model. One that has no vocoder of the usual kind comes back as it was."""
    model = onnx.load(voice, format="protobuf")
    nodes = list(model.graph.node)
    at = [index for index, node in enumerate(nodes) if node.name.startswith("/dec/")]
    vocoder = nodes[at[0] : at[-1] + 1] if at else []
    if vocoder and all(node.op_type in _VOCODER_OPERATORS for node in vocoder):
        rewritten = list(_Rewriter(model.graph).vocoder(vocoder))
        del model.graph.node[:], model.graph.value_info[:]
        model.graph.node.extend([*nodes[: at[0]], *rewritten, *nodes[at[-1] + 1 :]])
    return bytes(model.SerializeToString())


class _Rewriter:
    def __init__(self, graph: onnx.GraphProto) -> None:
        self._graph = graph
        self._weights = {tensor.name: tensor for tensor in graph.initializer}

    def vocoder(self, nodes: list[NodeProto]) -> Iterator[NodeProto]:
        made = {name for node in nodes for name in node.output} | set(self._weights)
        row = self._constant([2])
        for node in nodes:
            for index, name in enumerate(node.input):
                if name not in made:  # the latent frames, or a speaker's embedding
                    node.input[index] = f"{node.name}/row{index}"
                    yield helper.make_node("Unsqueeze", [name, row], [node.input[index]])
            if node is nodes[-1]:
                audio, node.output[0] = node.output[0], f"{node.name}/row"
            if node.op_type == "ConvTranspose":
                yield from self._upsampling(node)
            else:
                yield self._convolution(node) if node.op_type == "Conv" else node
        yield helper.make_node("Squeeze", [nodes[-1].output[0], row], [audio])

    def _convolution(self, node: NodeProto) -> NodeProto:
        self._weights[node.input[1]].dims.insert(2, 1)
        given = _attributes(node)
        before, after = given["pads"]
        pads, dilations = [0, before, 0, after], [1, *given["dilations"]]
        return helper.make_node("Conv", node.input, node.output, pads=pads, dilations=dilations)

    def _upsampling(self, node: NodeProto) -> Iterator[NodeProto]:
        """A transposed convolution as a plain one for each phase, with the outputs interleaved."""
        given = _attributes(node)
        [stride], (before, after) = given["strides"], given["pads"]
        kernel, bias = (numpy_helper.to_array(self._weights[name]) for name in node.input[1:])
        inputs, outputs, size = kernel.shape
        phases = np.pad(kernel, ((0, 0), (0, 0), (0, -size % stride)))
        phases = phases.reshape(inputs, outputs, -1, stride)[:, :, ::-1].transpose(1, 3, 0, 2)
        reach = phases.shape[-1] - 1
        weights = phases.reshape(outputs * stride, inputs, 1, -1), bias.repeat(stride)
        for name, weight in zip(node.input[1:], weights, strict=True):
            self._weights[name].CopyFrom(numpy_helper.from_array(weight, name))
        kept = [before], [-(after + -size % stride) or 2**62], [3]
        steps: list[tuple[str, list[str], dict[str, Any]]] = [
            ("Conv", list(node.input[1:]), {"pads": [0, reach, 0, reach]}),
            ("Reshape", [self._constant([0, outputs, stride, -1])], {}),
            ("Transpose", [], {"perm": [0, 1, 3, 2]}),
            ("Reshape", [self._constant([0, outputs, 1, -1])], {}),
            ("Slice", [self._constant(each) for each in kept], {}),
        ]
        names = [node.input[0], *(f"{node.name}/{i}" for i in range(4)), node.output[0]]
        for index, (operator, more, attributes) in enumerate(steps):
            yield helper.make_node(
                operator, [names[index], *more], [names[index + 1]], **attributes
            )

    def _constant(self, values: list[int]) -> str:
        name = f"vamos/{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.array(values, np.int64), name))
        return name


def _attributes(node: NodeProto) -> dict[str, Any]:
    return {each.name: helper.get_attribute_value(each) for each in node.attribute}
