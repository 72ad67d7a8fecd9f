"""The Korean analyser's process."""

import subprocess
import sys

import psutil

KILLED_WHILE_WAITING = """
import sys
from studio.language.text import analyser
print(ascii([token.form for token in analyser.tokenize("칼을")]), analyser.WORKER.process.pid, flush=True)
sys.stdin.read()
"""


def test_it_answers_and_ends_with_a_studio_that_is_killed():
    command = [sys.executable, "-c", KILLED_WHILE_WAITING]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as studio:
        forms, _, pid = studio.stdout.readline().rpartition(" ")
        child = psutil.Process(int(pid))
        studio.kill()
    assert forms == ascii(["칼", "을"])
    _, alive = psutil.wait_procs([child], timeout=10)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
