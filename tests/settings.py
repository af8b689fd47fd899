"""The product's settings, with a data folder that no test run shares with a club or with another run."""

import atexit
import os
import shutil
import tempfile

os.environ["SKATCLUB_HOME"] = tempfile.mkdtemp(prefix="skatclub-tests-")
atexit.register(shutil.rmtree, os.environ["SKATCLUB_HOME"], ignore_errors=True)
for name in ("SKATCLUB_DATABASE_URL", "SKATCLUB_URL", "SKATCLUB_LANGUAGE"):
    os.environ.pop(name, None)
if "SKATCLUB_TEST_DATABASE_URL" in os.environ:
    os.environ["SKATCLUB_DATABASE_URL"] = os.environ["SKATCLUB_TEST_DATABASE_URL"]

from skatclub.settings import *  # noqa: E402, F403
from skatclub.settings import DATA_FOLDER, DATABASES  # noqa: E402

# Programs that tests start stay on SQLite, unless a test says otherwise.
if not os.environ.pop("SKATCLUB_DATABASE_URL", None):
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER.path / "test.sqlite3")}  # a file, so that threads share it
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
