"""Lab 15: which tokens of an episode are taught, and merging a LoRA into a weight."""

import ctypes
import random
import sys
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from labkit.chat.model import Model
from labkit.course.exercise import Exercise, Function
from labkit.course.quiz import Question

START, END, NEWLINE, SYSTEM, USER, ASSISTANT = range(1, 7)  # a toy vocabulary; words are from 10 up


def free_memory(model: Model) -> None:
    """Close a torch model and give its memory back, though the notebook still has names for its layers."""
    model.raw.to("meta")  # a device that keeps the shapes of tensors, and drops their numbers
    model.close()
    if sys.platform == "linux":  # its allocator keeps freed blocks of a layer's size, and llama.cpp cannot reuse them
        ctypes.CDLL(None).malloc_trim(0)


def loss_mask(ids: list[int], header: list[int], end: int) -> list[bool]:
    mask, inside = [], False
    for position, token in enumerate(ids):
        inside = inside or ids[:position][-len(header) :] == header
        mask.append(inside)
        inside = inside and token != end
    return mask


def _leaves_out_the_end(ids: list[int], header: list[int], end: int) -> list[bool]:
    """The end token is not taught, so the model would never learn to stop. Mark it too."""
    return [taught and token != end for token, taught in zip(ids, loss_mask(ids, header, end), strict=True)]


def _teaches_the_header(ids: list[int], header: list[int], end: int) -> list[bool]:
    """The template writes the header, not the model. Start at the token after it."""
    mask = loss_mask(ids, header, end)
    for start in range(len(ids)):
        if ids[start : start + len(header)] == header:
            mask[start : start + len(header)] = [True] * len(header)
    return mask


def _never_switches_off(ids: list[int], header: list[int], end: int) -> list[bool]:
    """Your mask stays on after the end token, so the model would learn to write tool results. Switch it off there."""
    return loss_mask(ids, header, -1)


def _first_message_only(ids: list[int], header: list[int], end: int) -> list[bool]:
    """Only one of the assistant's messages is marked. It writes both the call and the answer, so teach each."""
    mask = loss_mask(ids, header, end)
    last = next((i for i, token in enumerate(ids) if mask[i] and token == end), len(ids))
    return [taught and position <= last for position, taught in enumerate(mask)]


def _matches_part_of_the_header(ids: list[int], header: list[int], end: int) -> list[bool]:
    """Here a user's text holds the word "assistant". Only the whole header, with its start token, opens a message."""
    return loss_mask(ids, header[1:], end)


def _dialogues(rng: random.Random) -> Iterator[tuple[list[int], list[int], int]]:
    def dialogue(*roles: int) -> list[int]:
        messages = [[START, role, NEWLINE, *rng.sample(range(10, 99), rng.randint(1, 3)), END] for role in roles]
        return [token for message in messages for token in [*message, NEWLINE]]

    header = [START, ASSISTANT, NEWLINE]
    yield dialogue(USER, ASSISTANT)[:-1], header, END
    yield dialogue(USER, ASSISTANT, USER), header, END
    yield dialogue(USER, ASSISTANT, USER, ASSISTANT), header, END
    yield [START, USER, NEWLINE, 10, ASSISTANT, NEWLINE, 11, END, NEWLINE, *dialogue(ASSISTANT)], header, END
    yield dialogue(SYSTEM, USER), header, END
    for _ in range(6):  # in other vocabularies, with a longer header
        shift = rng.randint(100, 900)
        ids = dialogue(SYSTEM, *[USER, ASSISTANT] * rng.randint(1, 3))
        yield [token + shift for token in ids], [token + shift for token in [NEWLINE, *header]], END + shift


def merge(weight: Tensor, down: Tensor, up: Tensor, scale: float) -> Tensor:
    return weight + scale * up @ down


def _forgets_the_scale(weight: Tensor, down: Tensor, up: Tensor, scale: float) -> Tensor:
    """The change is missing its scale. The model would run, with only part of what it learned."""
    return weight + up @ down


def _returns_the_change(weight: Tensor, down: Tensor, up: Tensor, scale: float) -> Tensor:
    """That is the change alone. Add it to the weight."""
    return scale * up @ down


def _scales_the_weight_too(weight: Tensor, down: Tensor, up: Tensor, scale: float) -> Tensor:
    """The scale applies only to the change, not to the frozen weight."""
    return scale * (weight + up @ down)


def _transposed(weight: Tensor, down: Tensor, up: Tensor, scale: float) -> Tensor:
    """Your change is transposed. A weight is [outputs, inputs], so `up` comes first, and neither needs `.T`."""
    return weight + scale * down.T @ up.T


def _in_place(weight: Tensor, down: Tensor, up: Tensor, scale: float) -> Tensor:
    """`+=` changes the weight that you were given, so a second call would merge twice. Return a new tensor."""
    weight += scale * up @ down
    return weight


def _watching_the_weight(function: Function, weight: Tensor, down: Tensor, up: Tensor, scale: float) -> dict[str, Any]:
    before = weight.clone()
    return {"returned": function(weight, down, up, scale), "weight left as it was": torch.equal(weight, before)}


def _layers(rng: random.Random) -> Iterator[tuple[Tensor, Tensor, Tensor, float]]:
    def matrix(rows: int, columns: int) -> Tensor:
        return torch.tensor([[float(rng.randint(-4, 4)) for _ in range(columns)] for _ in range(rows)])

    for outputs, inputs, rank in [(2, 2, 1), (3, 3, 2), (2, 4, 1), (5, 3, 2), (6, 8, 4)]:
        yield matrix(outputs, inputs), matrix(rank, inputs), matrix(outputs, rank), rng.choice([0.5, 2.0, 4.0])


EXERCISES = [
    Exercise(
        loss_mask,
        _dialogues,
        hints=[
            "Walk through the ids with one flag, `inside`, and append the flag for each token.",
            "Switch it on when the tokens just before this one are the header: `ids[:position][-len(header):]`.",
            "Switch it off at the end token, but only after you have appended that token's True.",
        ],
        mistakes=[
            _leaves_out_the_end,
            _teaches_the_header,
            _never_switches_off,
            _first_message_only,
            _matches_part_of_the_header,
        ],
    ),
    Exercise(
        merge,
        _layers,
        hints=[
            "The layer computes `x @ weight.T + scale * x @ down.T @ up.T`. Take `x` out of both terms.",
            "Only one product of `up` and `down` has the weight's shape: [outputs, rank] @ [rank, inputs].",
        ],
        mistakes=[_forgets_the_scale, _returns_the_change, _scales_the_weight_too, _transposed, _in_place],
        trial=_watching_the_weight,
    ),
]

QUESTIONS = [
    Question(
        "After training, a model writes a correct call, and then runs on and makes up the result. "
        "What do you check first?",
        right=(
            "Whether the loss mask includes the end token",
            "Stopping is a token like any other. If it is never taught, nothing makes it likely after a call.",
        ),
        wrong=[
            ("Whether the rank is too low", "The adapter had room to learn the whole call. One more token would fit."),
            ("Whether the tool's description is clear", "That decides which call is made, and the call was right."),
        ],
    ),
    Question(
        "You merge a LoRA into the weights. How does the result compare with the stock model in size and speed?",
        right=("It is the same in both", "Each matrix keeps its shape. Only the numbers in it have changed."),
        wrong=[
            ("It is larger by the size of the adapter", "That is so before merging. After it, the thin matrices go."),
            ("It is smaller, since the rank is low", "Only the change has a low rank. The weight is still whole."),
        ],
    ),
    Question(
        "The training loss has fallen to almost zero. What does that tell you about a tool that was not in the data?",
        right=(
            "Very little",
            "A model can reach that loss by memorising. Only tasks from held-out domains show what carries over.",
        ),
        wrong=[
            ("That the model will call it correctly", "The loss was measured on the very tokens that were taught."),
            ("That the model cannot call it", "It may well. A format, once learned, often carries over: measure it."),
        ],
    ),
]
