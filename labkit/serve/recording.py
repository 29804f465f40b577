"""The recorder's format is in labkit.agent.recording, where runs can use it too."""

from labkit.agent.recording import KEY_FIELD, REMOVED, SHORTEST_KEY, append_exchange, read_recording

__all__ = ["KEY_FIELD", "REMOVED", "SHORTEST_KEY", "append_exchange", "read_recording"]
