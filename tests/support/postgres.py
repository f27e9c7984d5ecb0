"""A PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.wires import free_port

PASSWORD = "correct-horse"


@contextmanager
def postgres_server():
    """Gives the connection string of a user who may create databases and roles, and no more."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not (initdb := next(filter(None, found), None)):
        pytest.skip("PostgreSQL is not installed")
    psycopg = pytest.importorskip("psycopg")
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        data, port = f"{folder}/data", free_port()
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", data, *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        run("initdb", "-U", "root", "--no-sync", "--auth-local=trust", "--auth-host=scram-sha-256")
        options = f"-p {port} -k {folder} -h 127.0.0.1 -F"
        run("pg_ctl", "start", "-w", "-l", f"{folder}/log", "-o", options)
        try:
            with psycopg.connect(host=folder, port=port, user="root", dbname="postgres") as root:
                root.execute(f"CREATE ROLE ci LOGIN CREATEDB CREATEROLE PASSWORD '{PASSWORD}'")
            yield f"postgresql://ci:{PASSWORD}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
