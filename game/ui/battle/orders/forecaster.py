"""Works out the forecasts of the shot being aimed, in the background."""

from collections import deque
from concurrent.futures import Future, wait
from threading import Event

from game import background
from game.rules.forecast import Forecast, forecast
from game.rules.hits import Lethality
from game.rules.shots import Shot
from game.ui.battle.orders.outlook import Outlooks, outlooks

_MOST_SHOTS = 16


class Forecaster:
    """It does one job at a time. It keeps the forecasts of one shot, and the outlooks of the last few."""

    def __init__(self) -> None:
        self._of: tuple[Shot, Lethality] | None = None
        self._jobs: dict[str | None, Future[Forecast]] = {}
        self._outlooks: deque[tuple[tuple[Shot, Lethality], Future[Outlooks]]] = deque(maxlen=_MOST_SHOTS)
        self._abandon = Event()

    @property
    def working(self) -> bool:
        return not (
            all(job.done() for job in self._jobs.values()) and all(j.done() for _, j in self._outlooks)
        )

    def outlooks(self, shot: Shot, lethality: Lethality, patience: float = 0) -> Outlooks | None:
        """Return every part's outlook if they are ready, or for a new shot within *patience* seconds."""
        job = next((job for key, job in self._outlooks if key == (shot, lethality)), None)
        if job is None:
            self.stop()
            job = background.submit("forecasts", outlooks, shot, lethality, self._abandon.is_set)
            self._outlooks.appendleft(((shot, lethality), job))
            wait([job], patience)
        return job.result() if job.done() else None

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
            self._outlooks = deque((each for each in self._outlooks if each[1].done()), _MOST_SHOTS)
            self._abandon.set()
            self._abandon = Event()
