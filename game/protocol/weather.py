"""The weather that a map or a scenario may ask for. It is only drawn, and no rule reads it."""

from typing import Literal

Weather = Literal["clear", "clouds", "rain", "snow", "mist", "dust", "embers"]
