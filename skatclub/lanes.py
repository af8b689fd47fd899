"""Phones and spectators are served by one thread of their own, and the staff by the others.

Side by side, the hall's many short requests take half as much processor time again, because threads hand the
interpreter lock back and forth at every row they read. And the desk never queues behind them.
"""

import re
from typing import Any

from waitress.task import ThreadedTaskDispatcher

_OF_THE_HALL = re.compile(r"/s/|/t/[^/]+/(standings|tables|display|prizes)\b")


class Lanes(ThreadedTaskDispatcher):
    def __init__(self, staff_threads: int) -> None:
        super().__init__()
        self.set_thread_count(staff_threads)
        self._hall = ThreadedTaskDispatcher()
        self._hall.set_thread_count(1)

    def add_task(self, task: Any) -> None:
        if _OF_THE_HALL.match(getattr(task.requests[0], "path", "")):  # an unreadable request has none
            self._hall.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        return all([self._hall.shutdown(cancel_pending, timeout), super().shutdown(cancel_pending, timeout)])
