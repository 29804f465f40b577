"""Lab 17: an A2A request and its answer, and finishing a function call of the Responses API."""

import json
import random
from collections.abc import Callable, Iterator
from typing import Any

from openai.types.responses import Response

from labkit.course.exercise import Exercise
from labkit.course.quiz import Question

Json = dict[str, Any]
Post = Callable[[Json], Json]


def ask_agent(post: Callable[[dict[str, Any]], dict[str, Any]], question: str, message_id: str) -> str | None:
    message = {"messageId": message_id, "role": "ROLE_USER", "parts": [{"text": question}]}
    reply = post({"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}})
    task = reply["result"]["task"]
    if task["status"]["state"] != "TASK_STATE_COMPLETED":
        return None
    return "\n".join(part["text"] for artifact in task["artifacts"] for part in artifact["parts"])


def _old_method(post: Post, question: str, message_id: str) -> str | None:
    """`message/send` is the name in 0.3. In 1.0 the method is `SendMessage`."""
    return ask_agent(lambda body: post(body | {"method": "message/send"}), question, message_id)


def _old_role(post: Post, question: str, message_id: str) -> str | None:
    """In 1.0 the role is written `ROLE_USER`."""

    def with_old_role(body: Json) -> Json:
        body["params"]["message"]["role"] = "user"
        return post(body)

    return ask_agent(with_old_role, question, message_id)


def _edited(post: Post, edit: Callable[[Json], object]) -> Post:
    def edited(body: Json) -> Json:
        reply = post(body)
        edit(reply["result"]["task"])
        return reply

    return edited


def _first_artifact_only(post: Post, question: str, message_id: str) -> str | None:
    """A task can have several artifacts, and each of them several parts. Join them all."""

    def cut(task: Json) -> None:
        task["artifacts"] = [{"parts": task["artifacts"][0]["parts"][:1]}]

    return ask_agent(_edited(post, cut), question, message_id)


def _ignores_the_state(post: Post, question: str, message_id: str) -> str | None:
    """This task failed, so what it left is no answer. Look at its state first."""
    completed = {"status": {"state": "TASK_STATE_COMPLETED"}}
    return ask_agent(_edited(post, lambda task: task.update(completed)), question, message_id)


def _with_a_stand_in_agent(
    function: Callable[..., Any], question: str, message_id: str, state: str, artifacts: list[list[str]]
) -> Json:
    sent = []

    def post(body: Json) -> Json:
        message = body.get("params", {}).get("message", {})
        sent.append(
            {"jsonrpc": body.get("jsonrpc"), "has an id": "id" in body, "method": body.get("method")}
            | {key: message.get(key) for key in ("messageId", "role", "parts")}
        )
        made = [{"artifactId": str(n), "parts": [{"text": t} for t in texts]} for n, texts in enumerate(artifacts)]
        task = {"id": "task-1", "contextId": "context-1", "status": {"state": state}, "artifacts": made}
        return {"jsonrpc": "2.0", "id": body.get("id"), "result": {"task": task}}

    return {"returned": function(post, question, message_id), "sent": sent}


def _tasks(rng: random.Random) -> Iterator[tuple[str, str, str, list[list[str]]]]:
    for state, sizes in [("COMPLETED", [1]), ("COMPLETED", [1]), ("COMPLETED", [2, 1]), ("FAILED", [1])]:
        artifacts = [[f"Shelf {rng.randint(1, 9)} has {rng.randint(10, 99)}." for _ in range(size)] for size in sizes]
        question = f"How many {rng.choice(['kettles', 'lamps', 'tents'])} are left?"
        yield question, f"m{rng.randint(100, 999)}", f"TASK_STATE_{state}", artifacts


def finish_calls(response: Any, functions: dict[str, Callable[..., Any]]) -> list[dict[str, str]]:
    return [
        {
            "type": "function_call_output",
            "call_id": item.call_id,
            "output": str(functions[item.name](**json.loads(item.arguments))),
        }
        for item in response.output
        if item.type == "function_call"
    ]


def _wrong_id(response: Any, functions: Json) -> list[Json]:
    """An item has two ids. `.id` names the item itself, and a result must quote `.call_id`."""
    calls = [item for item in response.output if item.type == "function_call"]
    return [out | {"call_id": item.id} for out, item in zip(finish_calls(response, functions), calls, strict=True)]


def _one_call_only(response: Any, functions: Json) -> list[dict[str, str]]:
    """This response holds two calls. Each needs its own result."""
    return finish_calls(response, functions)[:1]


def _output_not_text(response: Any, functions: Json) -> list[Json]:
    """`output` must be text. Pass the function's result through `str`."""
    return [out | {"output": int(out["output"])} for out in finish_calls(response, functions)]


def _every_item_a_call(response: Any, functions: Json) -> list[dict[str, str]]:
    """Not every item is yours to run: there are thoughts, and calls that the server has made. Check `.type`."""
    return [finish_calls(Response.construct(output=[item]), functions)[0] for item in response.output if item.call_id]


def _with_one_function(function: Callable[..., Any], output: list[Json]) -> Any:
    def share(cakes: int, people: int) -> int:
        return cakes // people

    return function(Response.construct(output=output), {"share": share})


def _outputs(rng: random.Random) -> Iterator[tuple[list[Json]]]:
    def call() -> Json:
        arguments = json.dumps({"people": rng.randint(1, 9), "cakes": rng.randint(10, 99)})
        names = {"id": f"fc_{rng.randint(10, 99)}", "call_id": f"call_{rng.randint(100, 999)}"}
        return {"type": "function_call", **names, "name": "share", "arguments": arguments}

    thought: Json = {"type": "reasoning", "id": "rs_1", "summary": []}
    done: Json = {
        "type": "mcp_call",
        "id": "mcp_1",
        "server_label": "shop",
        "name": "stock",
        "arguments": "{}",
        "output": "3",
    }
    for output in ([call()], [call(), call()], [thought, call()], [thought, done, call()], [thought, done]):
        yield (output,)


EXERCISES = [
    Exercise(
        ask_agent,
        _tasks,
        hints=[
            'The body has "jsonrpc", "id", "method" and "params", as in 0.3. Change only what the table lists.',
            'The task is `post(body)["result"]["task"]`, and its state is `task["status"]["state"]`.',
            'Loop over `task["artifacts"]`, and inside that over `artifact["parts"]`.',
        ],
        mistakes=[_old_method, _old_role, _first_artifact_only, _ignores_the_state],
        trial=_with_a_stand_in_agent,
    ),
    Exercise(
        finish_calls,
        _outputs,
        hints=[
            'Keep only the items of `response.output` whose `.type` is "function_call".',
            "`.arguments` is JSON text, so the result is `functions[item.name](**json.loads(item.arguments))`.",
        ],
        mistakes=[_wrong_id, _one_call_only, _output_not_text, _every_item_a_call],
        trial=_with_one_function,
    ),
]

QUESTIONS = [
    Question(
        "You send only the newest message, with `previous_response_id`. What gets smaller?",
        right=("The HTTP request", "The server adds the earlier items, so the model reads just as much as before."),
        wrong=[
            (
                "The number of input tokens",
                "The model has no memory, so its prompt still holds the whole conversation.",
            ),
            ("The space used in the context window", "The prompt is the same, whoever puts it together."),
        ],
    ),
    Question(
        "A tool reads a database that only your own machine can reach. How can a provider's loop use it?",
        right=("As a `function` tool", "The call comes back to you, you run it, and you send the result on."),
        wrong=[
            ("As an `mcp` tool at localhost", "The provider makes that connection, and its localhost is not yours."),
            ("Through `file_search`", "That searches documents which the provider already holds."),
        ],
    ),
    Question(
        "Another team's A2A agent gives you a wrong answer. Where can you read the tool results behind it?",
        right=(
            "Nowhere, unless its owner shows you",
            "A task holds what the agent chooses to tell. Its trace stays there.",
        ),
        wrong=[
            ("In the task's `history`", "That has the messages between you and the agent, and not its inner steps."),
            ("In the agent card", "The card describes the agent, and says nothing about any one task."),
        ],
    ),
]
