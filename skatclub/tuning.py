"""What makes one Python process answer a whole hall quickly."""

import gc
from importlib import import_module
from threading import Timer

_PDF_MODULES = ("listing", "sheet", "signing", "printouts.bundle")


def collect_garbage_rarely() -> None:
    # A championship's standings are some 50,000 small objects. By default the collector scans them 70 times.
    gc.set_threshold(50_000, 20, 20)


def tune() -> None:
    collect_garbage_rarely()
    timer = Timer(2, _warm_up)
    timer.daemon = True
    timer.start()


def _warm_up() -> None:
    """After the first page, so that neither it nor the first PDF waits for these."""
    for name in _PDF_MODULES:
        import_module(f"scoresheets.pdf.{name}")
    gc.freeze()
