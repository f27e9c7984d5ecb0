"""Places calls on a Dask cluster. Files travel with each call and back; keys never do."""

import tempfile
import threading
import uuid
from collections.abc import Generator, Iterable
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import Any

from vamos.errors import CannotRun, InputError
from vamos.record.folder import CallFolder, Manifest, RunFolder, write_whole
from vamos.record.result import Result
from vamos.runner.executors.bundle import FileBundle
from vamos.runner.executors.pool import LocalPool
from vamos.runner.executors.protocol import Backlog
from vamos.runner.place import empty_log, grade_call
from vamos.runner.plan import Call, Plan
from vamos.runner.prepare import Needs, one_of_each_kind

_CONNECT_S, _FIRST_WORKER_S = 10, 60
_on_worker = threading.local()


class Cluster:
    """Each Dask thread hands its calls to a worker process, just as a local run does."""

    def __init__(self, address: str, workers: int | None) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                "--scheduler needs the `cluster` extra: pip install '.[cluster]'"
            ) from None
        self._dask: Any = distributed
        self._address, self._workers = address, workers
        self._client: Any = None
        self._bundle = FileBundle()

    def prepare(self, plan: Plan) -> dict[str, str]:
        if plan.secrets:
            names = ", ".join(plan.secrets)
            raise InputError(
                f"the config expands {names}, which would go to the cluster; use api_key_env"
            )
        calls = [self._bundle.pack(_portable(call)) for call in one_of_each_kind(plan.calls())]
        try:
            self._client = self._dask.Client(self._address, timeout=_CONNECT_S)
            self._client.wait_for_workers(1, timeout=_FIRST_WORKER_S)
        except ValueError as error:
            raise InputError(f"--scheduler: {error}") from None
        except OSError:
            raise CannotRun(f"found no Dask scheduler with a worker at {self._address}") from None
        version = metadata.version("vamos-bench")
        try:
            task = self._client.submit(_prepare, calls, self._bundle.files, version, pure=False)
            return dict(task.result())
        except (ImportError, RuntimeError, self._dask.KilledWorker) as error:
            raise CannotRun(
                f"the cluster cannot run vamos; is it installed there? ({error})"
            ) from None

    def execute(self, calls: Iterable[Call], run: RunFolder) -> Generator[Result, None, None]:
        backlog, in_flight = Backlog(calls), dict[Any, Call]()
        try:
            while True:
                room = self._workers or max(1, sum(self._client.nthreads().values()))
                while len(in_flight) < room and (call := backlog.take(in_flight.values())):
                    packed = self._bundle.pack(_portable(call))
                    key = f"call-{uuid.uuid4().hex}"
                    in_flight[self._client.submit(_place, packed, self._bundle.files, key=key)] = (
                        call
                    )
                if not in_flight:
                    return
                task = next(iter(self._dask.as_completed(in_flight)))
                call = in_flight.pop(task)
                yield self._bring_home(task, call, run.call(call.id))
        finally:
            self._client.close()

    def _bring_home(self, task: Any, call: Call, folder: CallFolder) -> Result:
        if task.cancelled():
            raise CannotRun(f"lost the scheduler at {self._address}; add --resume to go on")
        try:
            files: dict[str, bytes] = task.result()
        except self._dask.KilledWorker:
            log = empty_log(call, "harness_fault", "each worker that took the call died")
            return folder.finish(log, grade_call(call, log))
        folder.write_origin(files[folder.events_file.name])
        for name in sorted(files, key=lambda name: name == folder.result_file.name):  # that last
            write_whole(folder.path / name, files[name])
        return folder.result()


def _portable(call: Call) -> Call:
    return replace(call, config=call.config.model_copy(update={"gate": None}))


def _prepare(calls: list[Call], files: dict[str, bytes], version: str) -> dict[str, str]:
    if (own := metadata.version("vamos-bench")) != version:
        raise CannotRun(f"the cluster has vamos {own}, and this machine {version}")
    return Needs.of([FileBundle.unpack(call, files) for call in calls]).prepare()


def _place(call: Call, files: dict[str, bytes]) -> dict[str, bytes]:
    if not hasattr(_on_worker, "pool"):
        _on_worker.pool = LocalPool(workers=1, stay_warm=True)
    with tempfile.TemporaryDirectory() as scratch:
        run = RunFolder(Path(scratch), Manifest(name=""))
        list(_on_worker.pool.execute([FileBundle.unpack(call, files)], run))
        folder = run.call(call.id).path
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
