"""waitress has one limit for all uploads. A backup may be larger than anything else should be."""

from copy import copy

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from scoresheets.rules import limits


class _Parser(HTTPRequestParser):
    path: str  # set by parse_header

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.path.endswith("/backups/upload/"):
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = limits.BACKUP_BYTES + limits.FILE_BYTES


class Channel(HTTPChannel):
    parser_class = _Parser
