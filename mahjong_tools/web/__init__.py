"""The web pages and the HTTP API. This package needs the extra `web`."""
