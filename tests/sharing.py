"""What is slow to make and the same every time is made once for all the tests of a process.

Only the game's own files are shared. A map, sound or mod that a test writes is read afresh.
"""

from functools import cache, lru_cache

import pygame

from game.content import maps
from game.paths import ASSETS, MAPS
from game.rules.forecast import forecast
from game.text import language
from game.ui import sound
from game.ui.app import app
from game.ui.art import Art
from game.ui.battle.orders import forecaster
from game.ui.battle.orders.outlook import outlooks
from game.ui.scenery import map_painter
from game.ui.scenery.sprite_cache import SpriteCache


def share_maps(monkeypatch):
    monkeypatch.setattr(maps, "read_map", _map)


def share_between_windows(monkeypatch):
    monkeypatch.setattr(app, "Art", _art)
    monkeypatch.setattr(sound, "read_clip", _clip)
    monkeypatch.setattr(map_painter, "SpriteCache", _sprites)
    monkeypatch.setattr(forecaster, "forecast", _forecast)
    monkeypatch.setattr(forecaster, "outlooks", _outlooks)


def _map(path):
    return _bundled_map(path, language()) if path.is_relative_to(MAPS) else _read_map(path)


@cache
def _bundled_map(path, _language):
    return _read_map(path)


def _art(mod_folders, gore):
    return Art(mod_folders, gore) if mod_folders else _bundled_art(gore)


@cache
def _bundled_art(gore):
    return Art(gore=gore)


def _clip(path):
    if not path.is_relative_to(ASSETS):
        return _read_clip(path)
    return pygame.mixer.Sound(buffer=_samples(path, pygame.mixer.get_init()))


@cache
def _samples(path, _mixer_format):
    return _read_clip(path).get_raw()


def _remembering(work):
    """A shot cannot be hashed, so it is looked for. The last argument only says when to give up."""
    answers = []

    def answer(*arguments):
        question = arguments[:-1]
        found = next((found for asked, found in answers if asked == question), None)
        if found is None:
            found = work(*arguments)
            answers.append((question, found))
        return found

    return answer


_read_map, _read_clip = maps.read_map, sound.read_clip
_sprites = lru_cache(maxsize=16)(SpriteCache)
_forecast, _outlooks = _remembering(forecast), _remembering(outlooks)
