"""Works out the forecasts of the shot being aimed, in the background."""

from concurrent.futures import Future
from threading import Event

from game import background
from game.rules.forecast import Forecast, forecast
from game.rules.hits import Lethality
from game.rules.shots import Shot


class Forecaster:
    """It works on one part at a time, and remembers the answers for as long as the shot stays the same."""

    def __init__(self) -> None:
        self._of: tuple[Shot, Lethality] | None = None
        self._jobs: dict[str | None, Future[Forecast]] = {}
        self._abandon = Event()

    @property
    def working(self) -> bool:
        return any(not job.done() for job in self._jobs.values())

    def get(self, shot: Shot, part: str | None, lethality: Lethality) -> Forecast | None:
        """Return the forecast if it is ready."""
        if (shot, lethality) != self._of:
            self.stop()
            self._of, self._jobs = (shot, lethality), {}
        if part not in self._jobs:
            self.stop()
            self._jobs[part] = background.submit(
                "forecasts", forecast, shot, part, lethality, self._abandon.is_set
            )
        return self._jobs[part].result() if self._jobs[part].done() else None

    def stop(self) -> None:
        """Give up whatever is not finished."""
        if self.working:
            self._jobs = {part: job for part, job in self._jobs.items() if job.done()}
            self._abandon.set()
            self._abandon = Event()
