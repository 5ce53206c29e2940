"""Called Shot. Every module here is internal: only the command line and the file formats are public."""

__version__ = "1.0.0"
