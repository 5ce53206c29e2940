"""Which encoding old Notepad meant by "ANSI". Such a file has no mark, so this is a guess."""

import re

WESTERN = "Windows-1252"

_PAGES = (*(f"cp{page}" for page in (874, 932, 949, *range(1250, 1257))), "gb18030", "big5hkscs")
# Western words seldom hold three accented letters in a row. Its quotes, dashes and dots do not count.
_OTHER_SCRIPT = re.compile(rb"[^\x00-\x7f\x85\x91-\x97\xa0\xab\xbb]{3}")
_WORD = re.compile(rb'[^\s"]+')


def guess_codepage(data: bytes) -> str:
    """Judge by the words that are not ASCII, since a file's keys and brackets would outvote them.

    >>> guess_codepage('{"name": "Отряд"}'.encode("cp1251")), guess_codepage("Zoë".encode("cp1252"))
    ('Windows-1251', 'Windows-1252')
    """
    if not _OTHER_SCRIPT.search(data):
        return WESTERN
    import chardet

    words = b" ".join(word for word in _WORD.findall(data) if not word.isascii())
    return chardet.detect(words, include_encodings=_PAGES)["encoding"] or WESTERN
