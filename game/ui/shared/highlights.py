"""Styling a name or a figure inside a sentence, wherever its translation has put it."""

import re

from game.ui.kit import TextSpan


def highlighted(sentence: str, *spans: TextSpan) -> list[TextSpan]:
    """Give each span's style to the first place where its text stands in a finished sentence.

    >>> [(span.text, span.bold) for span in highlighted("1 of 12 points", TextSpan("12", bold=True))]
    [('1 of ', None), ('12', True), (' points', None)]
    """
    styled = {span.text: span for span in spans if span.text}
    words = "|".join(map(re.escape, sorted(styled, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({words})(?!\w)", sentence) if styled else [sentence]
    return [styled.pop(piece, TextSpan(piece)) for piece in pieces if piece]
