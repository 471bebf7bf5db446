"""Measures on the frames that the probes report."""

import numpy as np

FPS = 30


def track(frames, joint):
    return np.array([frame[joint] for frame in frames])


def degrees_between(first, second):
    first, second = np.asarray(first, float), np.asarray(second, float)
    cosine = (first * second).sum(-1) / np.linalg.norm(first, axis=-1) / np.linalg.norm(second, axis=-1)
    return np.degrees(np.arccos(np.clip(cosine, -1, 1)))


def pitch(frames):
    return np.degrees(np.arcsin(track(frames, "head_ahead")[:, 1]))


def yaw(frames, part="head"):
    """To the right of -Z."""
    ahead = track(frames, f"{part}_ahead")
    return np.degrees(np.arctan2(ahead[:, 0], -ahead[:, 2]))


def reversals(values, least):
    """How often a signal turns back by more than `least`."""
    count, direction, extreme = 0, 0, values[0]
    for value in values:
        if (value - extreme) * direction > 0:
            extreme = value
        elif abs(value - extreme) > least:
            count += direction != 0
            direction, extreme = np.sign(value - extreme), value
    return count
