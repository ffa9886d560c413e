"""Runs a listing on arrays, and prints its state just after each named row."""

import json
import sys
from types import FrameType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from _typeshed import TraceFunction

job = json.load(sys.stdin)
scope: dict[str, Any] = {}
exec(compile("\n".join(row["Text"] for row in job["rows"]), "listing", "exec"), scope)  # noqa: S102


def moment(frame: FrameType, name: str) -> dict[str, object]:
    variables = {
        key: repr(value) for key, value in frame.f_locals.items() if key not in ("self", "nums") and not callable(value)
    }
    calls: list[str] = []
    while frame.f_code.co_name == "reach" and frame.f_back:
        calls.insert(0, f"reach({frame.f_locals['i']})")
        frame = frame.f_back
    return {"Line": name, "Vars": variables, "Calls": calls}


def moments(nums: list[int]) -> list[dict[str, object]]:
    found = []

    def on_call(*_: object) -> "TraceFunction":
        running = ""  # the name of the row that this call has begun

        def on_event(frame: FrameType, *_: object) -> "TraceFunction":
            nonlocal running
            if running:
                found.append(moment(frame, running))
            running = job["rows"][frame.f_lineno - 1]["Name"]
            return on_event

        return on_event

    solution = scope["Solution"]()
    solve = getattr(solution, "canJump", None) or solution.jump
    sys.settrace(on_call)
    solve(nums)
    sys.settrace(None)
    return found


json.dump([moments(nums or []) for nums in job["arrays"]], sys.stdout)
