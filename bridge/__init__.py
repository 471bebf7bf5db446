"""Everything that touches the outside: the server, logs, the stage and the command line."""

import os

# The brain shares a machine with a game. Left alone, NumPy's BLAS keeps a thread spinning on every core.
for _variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")

# Left alone, ONNX Runtime gives the machine an identifier and sends usage reports, even from a game.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
