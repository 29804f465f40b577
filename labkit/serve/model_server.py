"""`labkit serve`: one model, behind each API that its clients may speak."""

from labkit.chat.model import Model
from labkit.errors import LabkitError
from labkit.serve.completions import add_completions
from labkit.serve.guard import check_exposure, guarded_app
from labkit.serve.served import ServedModel
from labkit.serve.server import Server


def start_server(model: Model, *, port: int = 0, host: str = "127.0.0.1", api_key: str | None = None) -> Server:
    """Serve a loaded model in the background. `.url` is the base URL for a client, and `.close()` stops it."""
    if not hasattr(model, "chat"):
        raise LabkitError("A server needs a loaded model: start_server(labkit.load()).")
    check_exposure(host, api_key)
    app, served = guarded_app(api_key), ServedModel(model)
    add_completions(app, served)
    return Server(app, host, port, on_close=served.worker.shutdown)
