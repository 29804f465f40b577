"""The broken apps of lab 19. `app.py` is safe to read; the other files give the answers away."""

from labkit.course.casebook.app import App, Chat, Request
from labkit.course.casebook.reports import CASES, EXAMPLE

__all__ = ["CASES", "EXAMPLE", "App", "Chat", "Request"]
