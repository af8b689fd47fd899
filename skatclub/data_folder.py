"""The folder that holds everything a club stores. Nothing is created until it is needed."""

import hashlib
import os
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def from_environment(cls) -> "DataFolder":
        chosen = os.environ.get("SKATCLUB_HOME") or platformdirs.user_data_dir("skatclub", appauthor=False)
        return cls(Path(chosen).expanduser().resolve())

    @property
    def demo(self) -> "DataFolder":
        return DataFolder(self.path / "demo")

    @property
    def database(self) -> Path:
        return self.path / "skatclub.sqlite3"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def log(self) -> Path:
        return self.path / "skatclub.log"

    @property
    def cookie_prefix(self) -> str:
        """Cookies ignore ports, so two folders served on one laptop need different cookie names."""
        return "skatclub_" + hashlib.sha256(bytes(self.path)).hexdigest()[:8]

    def create(self) -> None:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)

    def secret_key(self) -> str:
        file = self.path / "secret-key"
        self.create()
        file.touch(mode=0o600)
        if not file.read_text():
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text()

    def remembered_port(self) -> int | None:
        file = self.path / "port"
        text = file.read_text().strip() if file.exists() else ""
        return int(text) if text.isdecimal() else None

    def remember_port(self, port: int) -> None:
        (self.path / "port").write_text(str(port))

    def opened_today(self) -> bool:
        """Whether the director has opened the hall's network. Tomorrow the laptop may be in somebody else's."""
        file = self.path / "network-open"
        return file.exists() and file.read_text().strip() == _playing_day()

    def remember_opened(self, opened: bool) -> None:
        (self.path / "network-open").write_text(_playing_day() if opened else "")

    def server_lock(self) -> BaseFileLock:
        """Held for as long as this folder is being served."""
        return FileLock(self.path / "server.lock", timeout=0)

    def setup_lock(self) -> BaseFileLock:
        """Held while the database is created or upgraded, and while a server chooses its port."""
        return FileLock(self.path / "setup.lock", is_singleton=True)


def _playing_day() -> str:
    """An evening that runs past midnight is still the same day."""
    return (datetime.now() - timedelta(hours=4)).date().isoformat()
