"""How much memory this process has taken."""

import sys


def peak_megabytes() -> float:
    """Return the largest resident size so far, or NaN where the system does not tell."""
    if sys.platform == "win32":
        return float("nan")
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
