"""Numbers, colors and custom properties read from XML elements."""

import math
import re
from xml.etree.ElementTree import Element

from game.content.tiled.limits import MAX_COORDINATE, MapError
from game.content.tiled.model import Color
from game.text import tr

_COLOR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_QUOTED_LENGTH = 60


def quoted(value: object) -> str:
    """Return the map's own text for a message, cut to a readable length."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_QUOTED_LENGTH])
    return f"'{shown}'" if len(text) <= _QUOTED_LENGTH else f"'{shown}...'"


def parse_number(
    text: str, tag: str, name: str, low: float = -MAX_COORDINATE, high: float = MAX_COORDINATE
) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise MapError(
            tr("the {tag}'s {name} is {value}, which is not a number", tag=tag, name=name, value=quoted(text))
        )
    if not low <= value <= high:
        raise MapError(
            tr(
                "the {tag}'s {name} is {value}, outside the limit of {low:,.0f} to {high:,.0f}",
                tag=tag,
                name=name,
                value=quoted(text),
                low=low,
                high=high,
            )
        )
    return value


def number(
    element: Element,
    name: str,
    default: float | None = 0,
    low: float = -MAX_COORDINATE,
    high: float = MAX_COORDINATE,
) -> float:
    """Return a numeric attribute, which must be there if *default* is None."""
    if text := element.get(name):
        return parse_number(text, element.tag, name, low, high)
    if default is None:
        raise MapError(tr("the {tag} has no {name}", tag=element.tag, name=name))
    return default


def integer(
    element: Element, name: str, default: int | None = 0, low: int = 0, high: int = MAX_COORDINATE
) -> int:
    return int(number(element, name, default, low, high))


def opacity(element: Element) -> float:
    return min(1, max(0, number(element, "opacity", 1)))


def flag(element: Element, name: str, default: bool = False) -> bool:
    text = element.get(name, "").strip().lower()
    return text not in ("0", "false") if text else default


def class_of(element: Element) -> str:
    """Return what Tiled 1.9 calls the class and other versions the type."""
    return element.get("type") or element.get("class") or ""


def color(element: Element, name: str) -> Color | None:
    """Read ``#RRGGBB`` or ``#AARRGGBB``. Like Tiled, take anything else as no color."""
    match = _COLOR.fullmatch(element.get(name, "").strip())
    if match is None:
        return None
    red, green, blue = bytes.fromhex(match[2])
    return red, green, blue, int(match[1] or "ff", 16)


def properties(element: Element) -> dict[str, object]:
    return {entry.get("name", ""): _value(entry) for entry in element.iterfind("properties/property")}


def _value(entry: Element) -> object:
    text = entry.get("value", entry.text or "")
    try:
        match entry.get("type"):
            case "class":
                return properties(entry)
            case "list":
                return [_value(item) for item in entry.iterfind("item")]
            case "bool":
                return {"true": True, "1": True, "false": False, "0": False}[text.strip().lower()]
            case "int" | "object":
                return int(text)
            case "float":
                return float(text)
    except (KeyError, ValueError):
        pass  # The property may be another game's, so it stays as text.
    return text
