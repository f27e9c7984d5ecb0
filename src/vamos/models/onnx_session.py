"""ONNX Runtime sessions that run on one thread and share one memory arena."""

import os
from functools import cache
from pathlib import Path
from typing import Any


def new_session(path: Path, *, optimize: bool = True) -> Any:
    runtime = _runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.use_env_allocators", "1")
    # A memory pattern is one more block for each length of input, and lengths rarely repeat.
    options.enable_mem_pattern = False
    if not optimize:
        options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return runtime.InferenceSession(path, options, ["CPUExecutionProvider"])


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
