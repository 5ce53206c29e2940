"""A language for tests: English made longer, bracketed and accented, so that a plain letter is a fault."""

import re
from contextlib import contextmanager
from functools import cache
from string import ascii_letters

from game.text import ENGLISH, Language, set_language
from tools.messages.source import catalog

_ACCENTS = str.maketrans(ascii_letters, "áþçðéƒğħíįķľµñóøöřšťúůŵ×ýžÁƁÇĎÉËĞĦÍĮĶĽÆÑÓÞÖŘŠŤÚŮŴØÝŽ")
_CHOICE = re.compile(r"(?<=:)[^{}]*\|[^{}]*")
_PLACE = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_GROWTH = 0.3


@cache
def messages():
    return catalog()


@cache
def pseudo(message):
    runs = _PLACE.split(message)
    runs[::2] = [run.translate(_ACCENTS) for run in runs[::2]]
    runs[1::2] = [_CHOICE.sub(lambda words: words[0].translate(_ACCENTS), run) for run in runs[1::2]]
    padding = round(_GROWTH * sum(map(len, runs[::2])))
    return f"[{''.join(runs)}{('··· ' * padding)[:padding].rstrip()}]"


class Pseudo(Language):
    """Like a real catalog, it knows only the messages that were extracted."""

    def lookup(self, message, context=""):
        return pseudo(message) if message and messages().get(message, context or None) else message

    def lookup_count(self, one, many, count):
        message = one if count == 1 else many
        return pseudo(message) if messages().get(one) else message


@contextmanager
def in_pseudo():
    set_language(Pseudo())
    try:
        yield
    finally:
        set_language(ENGLISH)


def english_words(text):
    return set(re.findall("[A-Za-z]+", text))
