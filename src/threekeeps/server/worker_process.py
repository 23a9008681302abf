"""A worker process: it runs pickled jobs from standard input, and ends the moment that closes."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from traceback import print_exc

from threekeeps.tables.pickled_jobs import answer_to


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        answer = answer_to(jobs.get())
        try:
            answers.write(answer)
            answers.flush()
        except OSError:
            os._exit(0)


def _listen(jobs: SimpleQueue[Callable[[], object]]) -> None:
    # The pipe closes however the server ends, so no search outlives it.
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        pass
    except Exception:
        print_exc()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
