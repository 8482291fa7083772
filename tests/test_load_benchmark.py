import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("options", [("--rate", "20"), ("--pages",)])
def test_the_load_benchmark_plays_every_game_with_no_refusal(options):
    command = [sys.executable, "-m", "benchmarks.load", "--tables", "3", "--commands", "30", *options]
    run = subprocess.run(
        command, cwd=Path(__file__).parent.parent, capture_output=True, text=True, timeout=300
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert float(run.stdout.partition(" screens updated")[0].split()[-1]) > 3
