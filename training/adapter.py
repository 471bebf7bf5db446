"""`python -m training.adapter` tunes the sentence model on the dialogue in `tuning/`.

It needs the extra `train`. Run `python -m training` afterwards, which fits to lines that this has not seen.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

import numpy as np
import onnx
import torch
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from brain.pack.load.library import builtin_examples
from brain.pack.model.act_names import OUT_OF_SCOPE
from brain.understanding.recogniser.matching import RIDGE, kernel
from brain.understanding.text.words import tokenise, words_of
from bridge.errors import notify
from bridge.models import adapter
from bridge.models.downloads import ENGLISH, fetch
from training.data import act_lines, topics_by_file

_PUBLISHED = "sentence-transformers/all-MiniLM-L6-v2"
_RANK, _STEPS, _WARM_UP, _RATE = 8, 550, 20, 2e-3
_SHARPNESS = 14
_ANCHOR = 1.75
"""How strongly a vector is held to the published model's, which knows far more subjects than this data."""
_NO_MATCH = 0.12
"""The ridge score that a near miss should stay under."""
_GROUPS, _STRAYS, _A_RUN = 36, 14, 56
_SHARE_OF_ACTS = 0.12

Groups = list[list[str]]
"""Two examples and two typed lines that mean the same, for each fact or act. Then stray lines, one apiece."""
Factors = dict[str, tuple[torch.Tensor, torch.Tensor]]
Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


class Tuner:
    def __init__(self) -> None:
        self._tokenizer, self._model = (
            AutoTokenizer.from_pretrained(_PUBLISHED),
            AutoModel.from_pretrained(_PUBLISHED),
        )
        self._model.eval().requires_grad_(False)
        self.factors: Factors = {}

    def add_factors(self) -> None:
        for name, layer in self._model.encoder.named_modules(prefix="encoder"):
            if isinstance(layer, torch.nn.Linear):
                down = (torch.randn(layer.in_features, _RANK) / layer.in_features**0.5).requires_grad_()
                up = torch.zeros(_RANK, layer.out_features, requires_grad=True)
                layer.bfloat16().register_forward_hook(
                    lambda _, given, out, a=down, b=up: out + given[0] @ a @ b
                )
                self.factors[name] = down, up

    def encode(self, lines: Sequence[str]) -> torch.Tensor:
        """Lines of like length share a run."""
        order, sums = np.argsort([len(line) for line in lines], kind="stable"), []
        for start in range(0, len(lines), _A_RUN):
            texts = [_plain(lines[at]) for at in order[start : start + _A_RUN]]
            batch = self._tokenizer(texts, padding=True, return_tensors="pt")
            with torch.autocast("cpu", torch.bfloat16):
                sums.append((self._model(**batch)[0].float() * batch["attention_mask"][..., None]).sum(1))
        return functional.normalize(torch.cat(sums)[np.argsort(order)])


@cache
def _plain(line: str) -> str:
    return " ".join(words_of(tokenise(line)))


def _batches(chance: random.Random) -> Iterator[Groups]:
    """A run of one character's facts, which are hard to tell apart, with some near misses; or else acts."""
    characters, typed = list(topics_by_file("tuning").values()), act_lines(for_tuning=True)
    acts = {
        act: [text for text in sorted(texts) if "{" not in text and text.isascii()] + typed[act]
        for act, texts in builtin_examples().items()
        if act in typed
    }
    strays = acts.pop(OUT_OF_SCOPE)
    while True:
        if chance.random() < _SHARE_OF_ACTS:
            groups = [chance.sample(lines, 4) for lines in chance.sample(list(acts.values()), _GROUPS)]
            yield groups + [[line] for line in chance.sample(strays, _STRAYS)]
            continue
        facts = chance.choice(characters)
        facts = (facts * 2)[chance.randrange(len(facts)) :][:_GROUPS]
        groups = [
            chance.sample([*it.asked, chance.choice([it.key, it.say])], 2)
            + chance.sample(it.typed["fair"], 2)
            for it in facts
        ]
        yield groups + [it.typed["near"] for it in chance.sample(facts, _STRAYS)]


def _contrast(cosines: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Low when each line is nearer to each of its own group than to any other line."""
    logits, same = _SHARPNESS * cosines, labels[:, None] == labels
    others = logits.masked_fill(same, -torch.inf).logsumexp(1, keepdim=True)
    return functional.softplus(others - logits)[same.clone().fill_diagonal_(False)].mean()


def _ridge(cosines: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Low when the recogniser's own regression, given the examples, gets the other lines right."""
    given = (labels < _GROUPS) & (torch.arange(len(labels)) % 4 < 2)
    alike, targets = kernel(cosines)[:, given], functional.one_hot(labels[given]).float()
    scores = alike[~given] @ torch.linalg.solve(alike[given] + RIDGE * torch.eye(len(targets)), targets)
    logits = _SHARPNESS * functional.pad(scores, (0, 1), value=_NO_MATCH)
    return functional.cross_entropy(logits, labels[~given].clamp(max=_GROUPS))


def _fit(loss: Loss, seed: int) -> Factors:
    torch.manual_seed(seed)
    tuner, batches = Tuner(), list(islice(_batches(random.Random(seed)), _STEPS))
    every = sorted({line for groups in batches for group in groups for line in group})
    published = dict(zip(every, tuner.encode(every), strict=True))
    tuner.add_factors()
    optimiser = torch.optim.AdamW([each for pair in tuner.factors.values() for each in pair], _RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda at: min((at + 1) / _WARM_UP, 1 - at / _STEPS)
    )
    for groups in tqdm(batches):
        lines = [line for group in groups for line in group]
        labels = torch.tensor([at for at, group in enumerate(groups) for _ in group])
        vectors = tuner.encode(lines)
        drift = 1 - (vectors * torch.stack([published[line] for line in lines])).sum(1).mean()
        optimiser.zero_grad()
        (loss(vectors @ vectors.T, labels) + _ANCHOR * drift).backward()
        optimiser.step()
        schedule.step()
    return tuner.factors


def _save(fits: Sequence[Factors]) -> None:
    """Their mean, in the quantised model's terms: by place in its file, and in each column's own steps."""
    data = (fetch(ENGLISH, notify) / adapter.WEIGHTS).read_bytes()
    graph = onnx.load_from_string(data).graph
    tensors = {each.name: each for each in graph.initializer}
    arrays: dict[str, Any] = {}
    for node in (node for node in graph.node if node.op_type == "MatMulInteger"):
        downs, ups = zip(*(fit[".".join(node.name.split("/")[1:-1])] for fit in fits), strict=True)
        steps = onnx.numpy_helper.to_array(tensors[node.input[1].replace("_quantized", "_scale")])
        place = data.index(tensors[node.input[1]].raw_data)
        arrays[f"{place}.down"] = torch.hstack(downs).detach().numpy().astype(np.float16)
        arrays[f"{place}.up"] = (torch.vstack(ups).detach().numpy() / len(fits) / steps).astype(np.float16)
    np.savez(adapter.FILE, **arrays)


if __name__ == "__main__":
    # The mean of two unlike fits does better on new characters than either (Wortsman et al. 2022).
    _save([_fit(_contrast, seed=0), _fit(_ridge, seed=1)])
