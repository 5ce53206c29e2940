"""Memory over many demo battles in one window. The caches are slow to fill."""

from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play.setup import DEFAULT_MAP, Setup
from game.ui.battle.screens.demo import DemoScreen
from tools.benchmarks.frames import FRAME, open_window
from tools.benchmarks.memory import peak_megabytes

_BATTLES = 3000
_EVERY = 100

if __name__ == "__main__":
    app = open_window()
    demo = DemoScreen(
        app, load_rules(), load_map(DEFAULT_MAP), Setup(seed=0), ("normal", "normal"), speed="instant"
    )
    app.push(demo)
    for played in range(_EVERY, _BATTLES + 1, _EVERY):
        while demo.session.recording.battle.dice.seed < played:
            app.step(FRAME)
        print(f"after {played:4} battles        {peak_megabytes():6.0f} MB at most", flush=True)
