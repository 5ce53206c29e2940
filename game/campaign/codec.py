"""A company as bytes: versioned JSON. See ``docs/formats.md``."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Annotated

import msgspec

from game.campaign.company import Company
from game.campaign.data import load_campaign
from game.campaign.loose_ends import loose_ends
from game.errors import InputError
from game.rules.frozen import plain_text
from game.storage.defaults import Defaults, rules_defaults
from game.storage.plain import Plain, from_plain, trusting_shape
from game.storage.upgrades import VERSION, upgraded_company
from game.storage.validation import rules_faults
from game.text import tr

_MOST_BYTES = 4 << 20


class Header(msgspec.Struct, frozen=True):
    """What save lists and the battle screen need to know of a company. The rest is skipped unread."""

    version: int
    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
    name: str
    ironman: bool
    day: int
    fate: str | None = None


class _Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


def encode(company: Company) -> bytes:
    return msgspec.json.encode(company, enc_hook=plain_text)


def header(data: bytes, source: Path | None = None) -> Header:
    if len(data) > _MOST_BYTES:
        raise InputError(
            source or tr("The campaign"),
            tr("the company is larger than the limit of {limit} MB", limit=_MOST_BYTES >> 20),
        )
    with _reading(source):
        if (version := msgspec.json.decode(data, type=_Versioned).version) > VERSION:
            cause = tr("the company is from a newer version of the game (format {found})", found=version)
            raise InputError(source or tr("The campaign"), cause)
        return msgspec.json.decode(data, type=Header)


def decode(data: bytes, source: Path | None = None) -> Company:
    version = header(data, source).version
    with _reading(source), trusting_shape():
        stored = upgraded_company(msgspec.json.decode(data, type=Plain), version)
        stored["rules"] = rules_defaults().fill(stored["rules"])
        stored["data"] = _campaign_defaults().fill(stored["data"])
        company: Company = from_plain(stored, Company)
    with _reading(source):
        for fault in chain(rules_faults(company.rules), loose_ends(company)):
            raise ValueError(fault)
    return company


@cache
def _campaign_defaults() -> Defaults:
    return Defaults(load_campaign(), optional_too=False)


@contextmanager
def _reading(source: Path | None) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(
            source or tr("The campaign"), tr("the company is damaged: {cause}", cause=error)
        ) from None
