"""`python -m training` rewrites the recogniser's weights, and prints how they do on held-out lines."""

import argparse
import json
from collections.abc import Sequence

import msgspec

from brain.dialogue import policy
from brain.understanding.recogniser import weights
from brain.understanding.recogniser.any_language import WITH_MODEL, WITHOUT_MODEL
from brain.understanding.recogniser.forms import FORMS, cues
from brain.understanding.recogniser.weights import Learnt, softmax
from brain.understanding.text.words import tokenise, words_of
from bridge.errors import notify
from bridge.models.multilingual import open_multilingual
from bridge.models.store import open_model
from training.any_language import any_language_samples
from training.data import labelled, topics_by_file
from training.fitting import fit_cues, fit_network
from training.samples import Sample, Sampler

Scored = list[tuple[Sample, list[float]]]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    names = labelled("names.txt")
    learnt = Learnt(_fit_forms(), {}, {}, names["name"], names["state"])
    _write(learnt)  # The networks' features need the forms.
    for name, encoder in (("sentence", open_model(None, True, notify)), ("lexical", None)):
        sampler = Sampler(encoder)
        print(name)
        _show_confidence(_left_out(sampler.confidence))
        _show_clarity(_left_out(sampler.clarity))
        learnt.confidence[name], learnt.clarity[name] = map(
            fit_network, (sampler.confidence, sampler.clarity)
        )
    _fit_other_languages(learnt)
    _write(learnt)


def _fit_other_languages(learnt: Learnt) -> None:
    for name, encoder in ((WITH_MODEL, open_multilingual(True, notify)), (WITHOUT_MODEL, None)):
        samples = any_language_samples(encoder)
        print(name)
        _show_confidence(_left_out(samples))
        learnt.confidence[name] = fit_network(samples)


def _fit_forms() -> dict[str, list[float]]:
    groups = [labelled("forms.txt")]
    groups += [topic.typed for topics in topics_by_file("consequences").values() for topic in topics]
    rows = [(line, at) for group in groups for at, form in enumerate(FORMS) for line in group.get(form, ())]
    lines = [cues(words_of(tokenise(line)), line.endswith("?")) for line, _ in rows]
    return fit_cues(lines, [at for _, at in rows])


def _write(learnt: Learnt) -> None:
    """A line for each cue, so that a change can be read."""
    text = json.dumps(msgspec.to_builtins(learnt), separators=(",", ":")).replace("],", "],\n")
    weights.FILE.write_text(text + "\n", encoding="utf-8", newline="\n")
    weights.learnt.cache_clear()


def _left_out(samples: Sequence[Sample]) -> Scored:
    """Each sample's probabilities, by a network fitted to the other half, which has other characters."""
    sources = sorted({sample.source for sample in samples})
    halves = [
        (at if it.source == "social" else sources.index(it.source)) % 2 for at, it in enumerate(samples)
    ]
    networks = [
        fit_network([it for it, half in zip(samples, halves, strict=True) if half != out]) for out in (0, 1)
    ]
    return [
        (it, softmax([0, *networks[half].logits(it.features)]))
        for it, half in zip(samples, halves, strict=True)
    ]


def _show_confidence(scored: Scored) -> None:
    for kind in sorted({sample.kind for sample, _ in scored}):
        some = [(it.right, chances) for it, chances in scored if it.kind == kind]
        sure = [
            right[chances.index(max(chances))] for right, chances in some if max(chances[1:]) >= policy.SURE
        ]
        shares = (sure.count(mark) / len(some) for mark in (True, False))
        print("  {:9} sure and right {:4.0%}, sure and wrong {:4.0%}".format(kind, *shares))


def _show_clarity(scored: Scored) -> None:
    for kind in dict.fromkeys(sample.kind for sample, _ in scored):
        fair, rest = (
            [p[1] for it, p in scored if it.kind == kind and it.right[1] == does] for does in (True, False)
        )
        for bar in (policy.UNLIKE, policy.FAIRLY_CLEAR, policy.RESTATED, policy.CLEAR):
            passed = [f"{sum(p >= bar for p in some)} of {len(some)}" for some in (fair, rest)]
            print(f"  {kind:13} clarity {bar:4}: {passed[0]} fair lines, {passed[1]} that only resemble")


if __name__ == "__main__":
    main()
