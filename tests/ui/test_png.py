from tests.memory import traced

NOISE = """
import random, pygame
from game.ui.png import png_of
noise = pygame.image.frombytes(random.Random(1).randbytes(3 * 128 * 128), (128, 128), "RGB")
"""


def test_saving_many_pictures_keeps_none_of_their_bytes():
    assert traced(NOISE, "for _ in range(20): png_of(noise)").kept < 3 * 128 * 128
