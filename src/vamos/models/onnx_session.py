"""ONNX Runtime sessions that run on one thread and share one memory arena."""

import os
from functools import cache
from pathlib import Path
from typing import Any


class Session:
    """After an input of more than `large` elements, it gives the arena's spare memory back."""

    def __init__(self, path: Path, large: int) -> None:
        runtime = _runtime()
        options = runtime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.add_session_config_entry("session.use_env_allocators", "1")
        options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        # A memory pattern is one more block for each length of input, and lengths rarely repeat.
        options.enable_mem_pattern = False
        self._session = runtime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self._large, self._shrinking = large, runtime.RunOptions()
        self._shrinking.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def run(self, outputs: list[str] | None, inputs: dict[str, Any]) -> Any:
        is_large = max(each.size for each in inputs.values()) > self._large
        return self._session.run(outputs, inputs, self._shrinking if is_large else None)


def simplify(model: bytes, target: Path) -> None:
    """Saves a model with the optimisations that suit any processor, so that it loads sooner."""
    runtime = _runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(target)
    runtime.InferenceSession(model, options, ["CPUExecutionProvider"])


@cache
def _runtime() -> Any:
    """Without an arena, a third of Piper's time goes on page faults.

    With an arena for each session, every voice would keep the memory of its longest sentence.
    """
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when onnxruntime is imported
    import onnxruntime

    memory = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg({}))
    return onnxruntime
