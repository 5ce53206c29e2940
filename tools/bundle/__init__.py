"""Builds the game into a folder and an archive that run with no Python. See docs/bundles.md."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


class BundleError(Exception):
    """Why there is no bundle, in words for whoever asked for one."""
