"""Which catalog file a message goes in, so that translators can work side by side."""

from fnmatch import fnmatchcase

from babel.messages.catalog import Message

NOUN = "noun"
"""The comment on a name that sentences put in a case."""
NOUNS = "nouns"
# A message goes to the first area that any of its files is in. The last takes the rest.
_FILES = {
    "battle": (
        "game/ui/battle/*",
        "game/ui/phrases.py",
        "game/ui/part_text.py",
        "game/protocol/*",
        "game/ai/*",
    ),
    "rules": ("assets/rules/*", "assets/help.toml", "assets/mods/*", "game/ui/screens/help/*"),
    "campaign_screens": ("game/ui/campaign/*", "game/campaign/*"),
    "interface": ("game/ui/*", "assets/controls.toml", "game/text.py", "maps/*", "game/online/*"),
    "scenarios": ("assets/scenarios/*", "assets/tutorial.toml", "assets/voices.toml"),
    "campaign_jobs": ("assets/campaign/jobs*", "assets/campaign/valley.toml", "assets/campaign/finale.toml"),
    "campaign_people": ("assets/campaign/*",),
    "terminal": ("*",),
}
AREAS = (NOUNS, *_FILES)


def area_of(message: Message) -> str:
    if NOUN in message.auto_comments:
        return NOUNS
    return next(
        area
        for area, patterns in _FILES.items()
        if any(fnmatchcase(path, pattern) for path, _ in message.locations for pattern in patterns)
    )
