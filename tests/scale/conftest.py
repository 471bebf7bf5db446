import psutil
import pytest

from benchmarks.games import served_market
from bridge.client import Client

MEMORY_CAP = 2**30
CPU_SECONDS_CAP = 120


@pytest.fixture(scope="module")
def endpoint():
    """A real server, which the system ends if it takes too much memory or time, where the system can."""
    with served_market("--recogniser", "lexical") as brain:
        if hasattr(psutil, "RLIMIT_DATA"):
            brain.process.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            brain.process.rlimit(psutil.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))
        yield brain.endpoint


@pytest.fixture
def send(endpoint):
    """Sends a request of a new game. Its reply must show no bug."""
    with Client(endpoint, timeout=300) as client:

        def send(kind, **fields):
            reply = client({"type": kind, "seq": 1, **fields})
            assert reply.get("code") != "internal" and not reply.get("warnings"), reply.get("warnings", reply)
            return reply

        send("hello", protocol=1)
        yield send
        send("bye")
