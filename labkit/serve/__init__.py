"""Models, tools and agents behind network protocols, and the clients for them."""

from labkit.errors import require

require("serve", "a2a", "anthropic", "fastapi", "mcp", "uvicorn")
