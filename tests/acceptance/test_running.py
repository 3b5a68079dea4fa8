"""Installing, running on a poor machine, and restoring."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest

from spstore import DatabaseError, Store, StoreError
from spstore.db import embedded, programs
from spstore.learner import executors

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("candidate", "installer"), [("15+248", "apt-get"), ("14+238", "conda"), ("(none)", "conda")])
def test_apt_is_used_only_if_its_fresh_lists_have_a_recent_postgresql(tmp_path, candidate, installer):
    stand_ins = {
        "apt-get": f'if [ "$1" = update ]; then : > {tmp_path}/lists; else echo ran apt-get; fi',
        "apt-cache": f'[ -e {tmp_path}/lists ] && echo "  Candidate: {candidate}"',
        "conda": "echo ran conda",
        "sudo": '"$@"',
    }
    for name, script in stand_ins.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    for name in ("id", "sed", "env"):
        (tmp_path / name).symlink_to(shutil.which(name))
    said = subprocess.check_output([ROOT / ".ci/install-postgresql", tmp_path], env={"PATH": tmp_path}, text=True)
    assert re.findall("ran (.*)", said) == [installer]


@pytest.mark.parametrize("fault", ["no folder can be made", "the disk is full"])
def test_a_kernel_runs_without_a_cache(tmp_path, fault):
    (tmp_path / "double.py").write_text("from spstore.jit import kernel\n\n@kernel\ndef double(n):\n    return 2 * n\n")
    (tmp_path / "__pycache__").touch()  # a file in a folder's place stops even root
    if fault == "the disk is full":
        home, limit = tmp_path, "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    else:
        home, limit = tmp_path / "__pycache__", "pass"
    places = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(home))
    command = [sys.executable, "-c", f"import double, resource; {limit}; print(double.double(21))"]
    assert subprocess.check_output(command, cwd=tmp_path, env=os.environ | places) == b"42\n"
    assert not list(tmp_path.rglob("*.nbc"))


def test_a_server_that_a_full_disk_keeps_from_starting_is_not_waited_for(tmp_path, monkeypatch):
    embedded.start(tmp_path)
    embedded.stop(tmp_path)
    # It listens and is never ready, as when recovery cannot write its checkpoint.
    (tmp_path / "cluster/standby.signal").touch()
    (tmp_path / "cluster/standby.signal").chmod(0o666)
    with (tmp_path / "cluster/postgresql.conf").open("a") as settings:
        settings.write("hot_standby = off\n")
    try:
        embedded.start(tmp_path)
        monkeypatch.setattr(embedded, "START_S", 0)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
        with pytest.raises(DatabaseError, match=r"disk .* is full"):
            Store(tmp_path).status()
    finally:
        embedded.stop(tmp_path)


def test_a_dask_cluster_with_no_workers_is_not_waited_for(monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(executors, "NO_WORKERS_S", 0.1)
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster,
        executors.mapper_for(cluster.scheduler_address) as mapper,
        pytest.raises(StoreError, match="no workers"),
    ):
        mapper(abs, [-1])


def test_the_manuals_restore_works_where_the_roles_do_not_exist(database, store_name, tmp_path):
    page = (ROOT / "docs/service.md").read_text()
    source, target = (database.replace("/postgres?", f"/{store_name}_{side}?") for side in ("from", "to"))
    path = os.pathsep.join([str(Path(sys.executable).parent), str(programs.find()), os.environ["PATH"]])

    def run(script, db):
        subprocess.run(
            ["bash", "-ec", script], cwd=tmp_path, env=os.environ | {"PATH": path, "SPSTORE_DB": db}, check=True
        )

    with Store(source) as store, psycopg.connect(store.db.url(), autocommit=True) as conn:
        store.feed(["kept"])
        conn.execute(f"CREATE ROLE {store_name}; GRANT SELECT ON ALL TABLES IN SCHEMA spstore TO {store_name}")
        run(re.search("^pg_dump .*", page, re.MULTILINE)[0], source)
        conn.execute(f"DROP OWNED BY {store_name}; DROP ROLE {store_name}")
    run(re.search(r"^url=.*?^pg_restore .*?$", page, re.MULTILINE | re.DOTALL)[0].replace(" --db restored", ""), target)
    with Store(target) as restored:
        assert restored.sql("SELECT text FROM queue").rows == [("kept",)]
