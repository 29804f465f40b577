"""Two policies that lose nothing: what they take out of the request, the model can fetch with a tool."""

import hashlib
from typing import Any

from labkit.agent.context import Context
from labkit.agent.printing import counted
from labkit.agent.tools import Tool
from labkit.chat.request import Json

STORED = "[Stored as "
PREVIEW, PAGE = 80, 600  # characters


class Offload:
    """Move long results, oldest first, to `store`. The model gets their opening, and a tool to read the rest."""

    def __init__(self) -> None:
        self.store: dict[str, str] = {}
        self.tool = Tool(self.read_stored, safe_to_repeat=True)

    def read_stored(self, name: str, search: str = "", page: int = 1) -> str:
        """Read a stored result.

        Args:
            search: Show only the lines that hold this text.
        """
        if name not in self.store:
            raise ValueError(f"nothing is stored as {name!r}.")
        text = "".join(line for line in self.store[name].splitlines(keepends=True) if search.lower() in line.lower())
        pages = -(-len(text) // PAGE)
        if not 1 <= page <= pages:
            raise ValueError(f"the pages are 1 to {pages}." if pages else f"no line holds {search!r}.")
        return text[(page - 1) * PAGE : page * PAGE] + (f"\n[Page {page} of {pages}]" if pages > 1 else "")

    def restore(self, context: Context) -> None:
        """A later turn can read what an earlier one stored."""
        if any(context.messages[index]["content"].startswith(STORED) for index in context.results()):
            context.offer(self.tool)

    def __call__(self, context: Context) -> None:
        old = context.old_results()
        for index in context.results():
            text = context.messages[index]["content"]
            # A page that was just asked for must be shown, or the model could never read anything.
            if len(text) > (200 if index in old else PAGE + 40):
                # Named by its content, so that one conversation cannot guess what another has stored.
                name = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
                self.store[name] = text
                context.rewrite(index, f"{STORED}{name}: use read_stored] It begins:\n{text[:PREVIEW]} ...")
                context.offer(self.tool)
                context.notes.append(f"Stored a result of {len(text):,} characters as {name}.")
                if context.fits():
                    return


class LoadTools:
    """List only the names of the tools that are not in use. `load_tool` brings a schema back."""

    def __call__(self, context: Context) -> None:
        used = {call["function"]["name"] for message in context.messages for call in message.get("tool_calls") or ()}
        hidden = {name: tool for name, tool in context.listed.items() if name not in {*used, "read_stored"}}
        if len(hidden) < 2 or "load_tool" in context.tools:
            return

        def load(arguments: Json) -> Any:
            if (name := arguments.get("name")) not in list(hidden):
                raise ValueError(f"name must be one of: {', '.join(hidden)}.")
            context.listed[name] = hidden[name]
            return f"{name} is loaded. Call it now."

        names = {"type": "object", "properties": {"name": {"type": "string", "enum": [*hidden]}}, "required": ["name"]}
        function = {"name": "load_tool", "description": "Load the tool that you need.", "parameters": names}
        context.listed = {name: tool for name, tool in context.listed.items() if name not in hidden}
        context.offer(Tool.from_schema({"type": "function", "function": function}, load))
        context.notes.append(f"Listed {counted(len(hidden), 'tool')} by name only.")
