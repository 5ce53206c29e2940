"""Where a bundle's programs begin."""

import io
import sys
from contextlib import redirect_stderr


def main() -> int:
    if len(sys.argv) > 1:  # A worker always has arguments, and the title is quicker without this import.
        import multiprocessing

        multiprocessing.freeze_support()
    from game import cli

    if sys.stderr:
        return cli.main()
    # There is no console, so a refusal to start would go unseen.
    with redirect_stderr(io.StringIO()) as said:
        code = cli.main()
    if code == cli.BAD_INPUT:
        import pygame

        pygame.display.message_box("Called Shot", said.getvalue(), message_type="error")
    return code


if __name__ == "__main__":
    sys.exit(main())
