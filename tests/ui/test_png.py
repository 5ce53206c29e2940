import subprocess
import sys
from pathlib import Path

# In a process of its own: tracemalloc can crash beside a thread of SDL's, which other tests leave running.
MEASURE = """
import random, tracemalloc
import pygame
from game.ui.png import png_of

noise = pygame.image.frombytes(random.Random(1).randbytes(3 * 128 * 128), (128, 128), "RGB")
tracemalloc.start()
sizes = [len(png_of(noise)) for _ in range(20)]
print(tracemalloc.get_traced_memory()[0], sizes[0])
"""


def test_saving_many_pictures_keeps_none_of_their_bytes():
    output = subprocess.check_output([sys.executable, "-c", MEASURE], cwd=Path(__file__).parents[2])
    kept, one_picture = map(int, output.split()[-2:])
    assert kept < one_picture
