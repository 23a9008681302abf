"""HTTP and WebSocket, and nothing else: what a request may do is decided in ``tables``."""
