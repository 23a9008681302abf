"""Games among people and bots: seats, moves and who may see what.

It imports only the standard library, ``core`` and ``games``. Storage, workers and a faster JSON encoder are
handed to ``service.TableService``.
"""
