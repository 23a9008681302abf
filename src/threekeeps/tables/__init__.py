"""Games among people and bots: seats, moves and who may see what. Nothing here knows of HTTP."""
