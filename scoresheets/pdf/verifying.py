"""Reads a PDF's signatures, trusting only the club's root. Import this module late, like `signing`."""

import datetime
import logging
from dataclasses import dataclass
from io import BytesIO
from uuid import UUID

from asn1crypto import x509
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.validation import SignatureCoverageLevel, validate_pdf_signature
from pyhanko_certvalidator import ValidationContext

from scoresheets.pdf.pages import ID_KEYWORD

_MOST_SIGNATURES = 10

# A rejected file is an answer here, not an error to log with a traceback.
for _name in ("pyhanko", "pyhanko_certvalidator"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class FoundSignature:
    slot: str
    name: str
    at: datetime.datetime | None


@dataclass(frozen=True)
class Inspection:
    signatures: tuple[FoundSignature, ...] = ()
    readable: bool = True
    untouched: bool = False
    ours: bool = False
    document: UUID | None = None


def inspect(pdf: bytes, root: bytes | None) -> Inspection:
    try:
        return _inspect(pdf, root)
    except Exception:  # a damaged file can fail anywhere in the parser, with any error
        return Inspection(readable=False)


def _inspect(pdf: bytes, root: bytes | None) -> Inspection:
    reader = PdfFileReader(BytesIO(pdf))
    embedded = reader.embedded_signatures
    if not embedded:
        return Inspection()
    trust = ValidationContext(trust_roots=[x509.Certificate.load(root)] if root else [], allow_fetching=False)
    statuses = [validate_pdf_signature(signature, trust) for signature in embedded[:_MOST_SIGNATURES]]
    signatures = tuple(
        FoundSignature(
            signature.field_name,
            status.signing_cert.subject.native.get("common_name", "?"),
            status.signer_reported_dt,
        )
        for signature, status in zip(embedded, statuses, strict=False)
    )
    # `valid` alone stays true after a changed byte, and an appended page leaves every signature intact.
    intact = all(status.intact and status.valid and status.docmdp_ok for status in statuses)
    untouched = intact and statuses[-1].coverage == SignatureCoverageLevel.ENTIRE_FILE
    ours = all(status.bottom_line for status in statuses)
    keywords = str(reader.trailer_view["/Info"].get("/Keywords", "")) if ours and untouched else ""
    document = UUID(keywords.removeprefix(ID_KEYWORD)) if keywords.startswith(ID_KEYWORD) else None
    return Inspection(signatures, True, untouched, ours, document)
