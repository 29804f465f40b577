"""`labkit serve`: one model, behind each API that its clients may speak."""

from collections.abc import Collection

from labkit.chat.model import Model
from labkit.chat.remote import checked_url
from labkit.errors import LabkitError
from labkit.serve.completions import add_completions
from labkit.serve.guard import check_exposure, guarded_app
from labkit.serve.messages import add_messages
from labkit.serve.responses import add_responses
from labkit.serve.served import ServedModel
from labkit.serve.server import Server


def start_server(
    model: Model, *, port: int = 0, host: str = "127.0.0.1", api_key: str | None = None, allow_mcp: Collection[str] = ()
) -> Server:
    """Serve a loaded model in the background. `.url` is the base URL for a client, and `.close()` stops it.

    `allow_mcp` lists the URLs of the MCP servers that a Responses request may have it contact.
    """
    if not hasattr(model, "chat"):
        raise LabkitError("A server needs a loaded model: start_server(labkit.load()).")
    if isinstance(allow_mcp, str):
        raise LabkitError("allow_mcp must be a list of URLs: start_server(model, allow_mcp=[url]).")
    check_exposure(host, api_key)
    app, served = guarded_app(api_key), ServedModel(model)
    add_completions(app, served)
    add_messages(app, served)
    add_responses(app, served, [checked_url(url) for url in allow_mcp])
    return Server(app, host, port, on_close=served.worker.shutdown)
