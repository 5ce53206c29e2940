"""Pictures as PNG files."""

from io import BytesIO

import pygame


def png_of(picture: pygame.Surface) -> bytes:
    # pygame never lets go of a file that it has saved to, so only closing it frees the bytes.
    with BytesIO() as file:
        pygame.image.save(picture, file, "png")
        return file.getvalue()
