"""Tunes the English sentence model to what players type, as it is loaded.

The adapter is a low-rank change to each dense layer (Hu et al. 2021), fitted by `training/adapter.py`.
It is added to the layer's own weights, so the model is no larger and no slower.
"""

from pathlib import Path

import numpy as np

from bridge.models.downloads import ENGLISH, checksum

FILE = Path(__file__).with_name("adapter.npz")
"""`N.down` and `N.up`, whose product is the change to the signed bytes from place N of the model's file."""
WEIGHTS = "onnx/model_quantized.onnx"

# Greater weights overflow on processors that lack VNNI.
_GREATEST = 64


def fits(weights: Path) -> bool:
    """Any other model is run as it is."""
    return checksum(weights) == ENGLISH.files[WEIGHTS]


def adapted(weights: Path) -> bytes:
    model = np.fromfile(weights, np.int8)
    with np.load(FILE) as factors:
        for place in (name.removesuffix(".down") for name in factors if name.endswith(".down")):
            down, up = (factors[f"{place}.{part}"].astype(np.float32) for part in ("down", "up"))
            change = (down @ up).ravel()
            layer = model[int(place) : int(place) + len(change)]
            change += layer
            layer[:] = np.rint(change, out=change).clip(-_GREATEST, _GREATEST, out=change)
    return model.tobytes()
