"""Called Shot. Every module here is internal: only the command line and the file formats are public."""

import os

__version__ = "1.0.0"

# pygame greets on standard output when imported, which would spoil every --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
