"""Bytes to text, in the encodings that Notepad, TextEdit and Excel save."""

import codecs
import re

from gamesheets.problems import Place, refusal
from gamesheets.values.typed import shown

_SIGNATURES = (
    (b"{\\rtf", "a rich text (RTF) file"),
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a Word, Pages or other office document"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"<!doctype html", "a web page"),
    (b"<html", "a web page"),
    (b"<table", "a web page"),
    (b"<?xml", "an XML file"),
)
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r\r\n|[\r\x0b\x0c\x85\u2028\u2029]\n?")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What the letters of one old encoding look like when they are read in another.
_SYMBOL = "[£¥¤¦¨¬¯±¶¸¹³¼½¾‚ƒ†‡ˆ‰‹›˜¢§µ÷∞≤≥∂∑∏∫√≈∆◊⁄ﬁﬂı˘˙˚˝˛ˇ]"
_FOREIGN = r"[^\x00-\xa0–—•…“”‘’]"
_GARBLED = re.compile(
    rf"\ufffd|[a-z][À-ÖØ-ÞŠŽŒŸ]|{_FOREIGN}{{4}}|[A-Za-z]{_SYMBOL}|{_SYMBOL}[A-Za-z]|[a-z][¿¡„][a-z]"
)


def decode(content: bytes, source: str, cure: str) -> str:
    """`cure` tells how to save this kind of file as plain text."""
    _refuse_other_formats(content[:100].decode("latin-1"), source, cure)
    if encoding := _wide_encoding(content):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            raise refusal(Place(source), "This is not a plain text file.", cure) from None
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError:
        return _decode_old_encoding(content, source, cure)


def is_old_encoding(content: bytes) -> bool:
    return not _wide_encoding(content) and "\ufffd" in content.decode(errors="replace")


def plain_text(text: str, source: str, cure: str) -> str:
    """With every line ending as a line feed. Refuses what is not text at all."""
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x00\x1a"))
    _refuse_other_formats(text[:100], source, cure)
    if control := _CONTROL.search(text):
        if "\x00" in text:
            raise refusal(Place(source), "This is not a plain text file.", cure)
        place = Place(source, text.count("\n", 0, control.start()) + 1)
        cause = f"This line holds a hidden control character (U+{ord(control[0]):04X})."
        raise refusal(place, cause, "Delete the line and type it again.")
    return text


def _refuse_other_formats(start: str, source: str, cure: str) -> None:
    opening = start.lstrip().encode("latin-1", "replace").lower()
    for signature, kind in _SIGNATURES:
        if opening.startswith(signature.lower()):
            raise refusal(Place(source), f"This is {kind}, not plain text.", cure)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero halves of its spaces, digits and line ends.
    if b"\x00" not in content.rstrip(b"\x00"):
        return None
    even, odd = content[0::2].count(0), content[1::2].count(0)
    if max(even, odd) < len(content) / 40 or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _decode_old_encoding(content: bytes, source: str, cure: str) -> str:
    if b"\x00" in content:
        raise refusal(Place(source), "This is not a plain text file.", cure)
    # Only old Mac programs end lines with a carriage return alone.
    from_a_mac = b"\r" in content and b"\n" not in content
    lines = content.splitlines()
    garbled = {}
    for encoding in ("mac-roman", "cp1252") if from_a_mac else ("cp1252", "mac-roman"):
        readings = {line: _decode_line(line, encoding) for line in dict.fromkeys(lines)}
        garbled[encoding] = [line for line, (_, is_garbled) in readings.items() if is_garbled]
        if not garbled[encoding]:
            return "\n".join(readings[line][0] for line in lines)
    example = garbled["cp1252"][0]
    text = example.decode("cp1252", "replace")
    cause = f"The file's encoding is unclear, so its letters come out wrong: {shown(text)}."
    raise refusal(Place(source, lines.index(example) + 1), cause, cure)


def _decode_line(line: bytes, encoding: str) -> tuple[str, bool]:
    """The text, and whether it looks garbled. Pasting can leave some lines in UTF-8."""
    try:
        return line.decode(), False
    except UnicodeDecodeError:
        text = line.decode(encoding, "replace")
    return text, bool(_GARBLED.search(text))
