import re
from pathlib import Path

import pygame
import pytest

from game.ai import decide
from game.content.maps import load_map
from game.play.session import Session
from game.play.setup import Setup
from tests.arena import rules
from tests.mapfiles import floor, objects, spawn, write_map
from tests.ui.battle.table import SKIRMISH, open_battle, wait_for_turn

STATUS = Path("/proc/self/status")


def megabytes():
    """Python's own count would leave out the pictures."""
    return int(re.search(r"VmRSS:\s*(\d+)", STATUS.read_text())[1]) / 1000


@pytest.mark.skipif(not STATUS.exists(), reason="reads Linux's count of memory")
def test_a_map_of_512_by_512_is_played_and_scrolled_in_bounded_memory(driver, tmp_path):
    before = megabytes()
    spawns = objects("spawns", spawn("blue", 440, 480, 4, 8), spawn("orange", 462, 480, 4, 8))
    flat = load_map(write_map(tmp_path, (512, 512), floor(512, 512), spawns))
    session = Session.start(rules(), flat.field, flat.scenery, Setup(seed=1, size=12, first=0), SKIRMISH)
    screen = open_battle(driver, session)

    while screen.seat.view.clock.round < 2:
        screen.give(decide(screen.seat.view, "normal").command)
        wait_for_turn(driver, screen)
    for _ in range(48):
        screen.board.camera.pan(-pygame.Vector2(600))
        driver.step()

    assert any(line.roll for line in screen.board.stage.log)
    assert megabytes() - before < 200
