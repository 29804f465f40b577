"""Every way in which a run can end, and what to tell the person who is waiting for it."""

from enum import StrEnum


class StopReason(StrEnum):
    ANSWER = "answer"
    MAX_STEPS = "max_steps"
    MAX_TOKENS = "max_tokens"
    TIMEOUT = "timeout"
    BUDGET = "budget"
    CONTEXT_FULL = "context_full"
    LOOP = "loop"
    TOOL_ERROR = "tool_error"
    MODEL_ERROR = "model_error"
    NEEDS_APPROVAL = "needs_approval"


EXPLANATIONS: dict[StopReason | None, str] = {
    StopReason.ANSWER: "The model ended its turn without saying anything.",  # shown only for an empty answer
    StopReason.MAX_STEPS: "The agent reached its limit of steps, so the task may be unfinished.",
    StopReason.MAX_TOKENS: "The model's reply was cut off at its length limit, so there is no answer.",
    StopReason.TIMEOUT: "The agent ran out of time before it had an answer.",
    StopReason.BUDGET: "The agent's budget ran out before it had an answer.",
    StopReason.CONTEXT_FULL: "The conversation no longer fits in the model's context window, so there is no answer.",
    StopReason.LOOP: "The agent kept repeating itself and was stopped, so the task may be unfinished.",
    StopReason.TOOL_ERROR: "A tool failed in a way that the agent cannot mend.",
    StopReason.MODEL_ERROR: "The model failed before it had an answer.",
    StopReason.NEEDS_APPROVAL: "The agent is waiting for your approval.",
    None: "The run has not finished.",
}


class Stop(Exception):
    """Ends the loop from wherever a reason is found. The agent catches it, and writes it into the run."""

    def __init__(self, reason: StopReason, detail: str | None = None) -> None:
        self.reason, self.detail = reason, detail
