from io import BytesIO

from pyhanko.pdf_utils.generic import StreamObject
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.writer import PageObject


def with_changed_byte(pdf):
    """The file stays a well-formed PDF."""
    assert b"(skatclub)" in pdf
    return pdf.replace(b"(skatclub)", b"(skatklub)", 1)


def with_appended_page(pdf):
    writer, result = IncrementalPdfFileWriter(BytesIO(pdf)), BytesIO()
    writer.insert_page(PageObject(writer.add_object(StreamObject(stream_data=b"")), (0, 0, 595, 842)))
    writer.write(result)
    return result.getvalue()
