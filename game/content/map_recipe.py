"""What to ask of the generator."""

from random import Random
from typing import Literal, get_args

from game.rules.darkness import Daylight
from game.rules.frozen import Frozen

SettingName = Literal["farm", "rail_yard", "town", "snow", "quarry"]

_SETTINGS: tuple[SettingName, ...] = get_args(SettingName)
_LOWLANDS = _SETTINGS[:3]
_LIGHTS: tuple[Daylight, ...] = ("day", "day", "day", "day", "dusk", "night")


class Recipe(Frozen, frozen=True):
    """The seed picks whatever is left as None."""

    setting: SettingName | None = None
    light: Daylight | None = None
    flat: bool = False
    """Level lowland by day. Saved campaigns hold only a seed, so these maps must never change."""

    def setting_for(self, seed: int) -> SettingName:
        names = _LOWLANDS if self.flat else _SETTINGS
        return self.setting or names[seed % len(names)]

    def light_for(self, seed: int) -> Daylight:
        return self.light or ("day" if self.flat else Random(f"light {seed}").choice(_LIGHTS))


ANY, FLAT = Recipe(), Recipe(flat=True)
