"""Trains the digit network on boxes from `digit_samples.py`, and writes its weights. Only this needs PyTorch.

    uv run --with torch tools/train_digits.py held-out.npz boxes.npz --steps 40000

The weights go to src/jeux/marking/scans/digits.npz, with each batch normalisation folded into its convolution.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from jeux.marking.scans.digits import STRIDES, VIEW
from jeux.marking.scans.readings import DIGITS, MARKS

WEIGHTS = Path(__file__).parents[1] / "src/jeux/marking/scans/digits.npz"
CHANNELS = (2, 32, 32, 64, 96, 128)
HIDDEN = 128
BATCH = 128


def network() -> nn.Sequential:
    layers = []
    for index, stride in enumerate(STRIDES):
        size, (before, after) = 3 if index else 5, CHANNELS[index : index + 2]
        layers += [nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)]
    flat = CHANNELS[-1] * (VIEW // int(np.prod(STRIDES))) ** 2
    layers += [nn.Flatten(), nn.Linear(flat, HIDDEN), nn.ReLU(True), nn.Dropout(0.15), nn.Linear(HIDDEN, len(MARKS))]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def loaded(paths: list[Path]) -> tuple[torch.Tensor, torch.Tensor]:
    stored = [np.load(path) for path in paths]
    return tuple(torch.from_numpy(np.concatenate([each[name] for each in stored])) for name in ("views", "marks"))


def as_input(views: torch.Tensor) -> torch.Tensor:
    return views.permute(0, 3, 1, 2) / 255


def warped(views: torch.Tensor) -> torch.Tensor:
    """Returns the views a little moved and bent, so that no box is ever seen twice alike."""
    count = len(views)
    affine = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([[0.06, 0.05, 0.03], [0.03, 0.04, 0.03]])
    coarse = functional.affine_grid(affine, (count, 2, 4, 4), align_corners=True) + torch.randn(count, 4, 4, 2) * 0.03
    grid = functional.interpolate(coarse.permute(0, 3, 1, 2).contiguous(), VIEW, mode="bilinear", align_corners=True)
    moved = functional.grid_sample(views, grid.permute(0, 2, 3, 1), padding_mode="border", align_corners=True)
    return moved.contiguous(memory_format=torch.channels_last)


def train(model: nn.Sequential, views: torch.Tensor, marks: torch.Tensor, steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.08)
    model.train()
    recent = 0.0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(views), (BATCH,))
        batch = as_input(views[chosen])
        batch[: BATCH * 2 // 3] = warped(batch[: BATCH * 2 // 3])
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(batch)
        loss = functional.cross_entropy(scores.float(), marks[chosen])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 1000 == 0:
            print(f"step {step}: loss {recent / 1000:.4f}", flush=True)
            recent = 0.0


@torch.no_grad()
def report(model: nn.Sequential, views: torch.Tensor, marks: torch.Tensor) -> None:
    scores = torch.cat([model(as_input(batch)) for batch in views.split(256)])
    is_read, is_digit = (scores.argmax(dim=1) == marks).float(), marks < len(DIGITS)
    print(f"held out: loss {functional.cross_entropy(scores, marks):.4f}", end=", ")
    print(f"{is_read[is_digit].mean():.2%} of digits and {is_read[~is_digit].mean():.2%} of other marks read")


@torch.no_grad()
def export(model: nn.Sequential, path: Path) -> None:
    """Writes the weights in the order of axes that `digits.probabilities` uses: height, width, channel."""
    fused = [fuse_conv_bn_eval(model[3 * index], model[3 * index + 1]) for index in range(len(STRIDES))]
    hidden, last = (layer for layer in model if isinstance(layer, nn.Linear))
    by_place = hidden.weight.reshape(HIDDEN, CHANNELS[-1], -1).permute(2, 1, 0).reshape(-1, HIDDEN)
    weights = [*(layer.weight.permute(2, 3, 1, 0) for layer in fused), by_place, last.weight.T]
    arrays = {}
    for index, (weight, layer) in enumerate(zip(weights, [*fused, hidden, last], strict=True)):
        arrays[f"weights{index}"], arrays[f"bias{index}"] = weight.contiguous().half().numpy(), layer.bias.numpy()
    np.savez_compressed(path, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("held_out", type=Path)
    parser.add_argument("boxes", type=Path, nargs="+")
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--state", type=Path, help="a file to go on from, if it exists, and to save to")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    torch.manual_seed(given.steps)
    model = network()
    if given.state and given.state.exists():
        model.load_state_dict(torch.load(given.state))
    train(model, *loaded(given.boxes), given.steps, given.rate)
    model.eval()
    if given.state:
        torch.save(model.state_dict(), given.state)
    export(model, given.out)
    report(model, *loaded([given.held_out]))


if __name__ == "__main__":
    main()
