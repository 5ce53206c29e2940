import random
import tracemalloc

import pygame

from game.ui.png import png_of


def test_saving_many_pictures_keeps_none_of_their_bytes():
    noise = pygame.image.frombytes(random.Random(1).randbytes(3 * 128 * 128), (128, 128), "RGB")
    tracemalloc.start()
    sizes = [len(png_of(noise)) for _ in range(20)]
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < sizes[0]
