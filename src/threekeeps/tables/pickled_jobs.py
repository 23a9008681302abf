"""A worker's side of a job, be the worker a process or a Web Worker."""

import pickle
from collections.abc import Callable
from traceback import format_exc

from threekeeps.core.errors import BadInput


def answer_to(job: Callable[[], object]) -> bytes:
    """The pickled pair of the job's result and its error, one of which is None."""
    try:
        return pickle.dumps((job(), None))
    except BadInput as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"A worker's job failed:\n{format_exc()}")))
