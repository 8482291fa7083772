"""Dask, on a scheduler and workers of the test's own, on loopback."""

import os
import signal
import socket

import pytest

import backline
from backline.lab import cluster as lab_cluster
from backline.lab.asking import plan

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=str(tmp_path),
    ) as cluster:
        yield cluster


def test_a_sweep_on_a_cluster_that_loses_a_worker_equals_one_played_here(cluster):
    run = plan("last-band", "study", {"sweep": True, "rounds": 1}, games=300, seed=5)
    doomed, lost_after = cluster.workers[0].pid, None
    for tally in run.tallies(jobs=1, scheduler=cluster.scheduler_address):
        if lost_after is None and tally.games >= 20:
            os.kill(doomed, signal.SIGTERM if os.name == "nt" else signal.SIGKILL)
            lost_after = tally.games
    assert lost_after < 250
    assert run.report(tally).to_json() == run.finish(jobs=1).to_json()


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(lab_cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(backline.RunFailed, match=f"No Dask scheduler answers at '{address}'"):
            backline.simulate("last-band", games=1, scheduler=address)
