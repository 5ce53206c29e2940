"""Trims a sound, sets its level, writes it and measures what was written."""

import wave
from pathlib import Path

import numpy as np

from tools.sound.synth import RATE, Signal, band, fade, gain, mix, rms, samples

FULL_SCALE = 32767
LOUDNESS_WINDOW = samples(0.1)
SEAM_SAMPLES = 6
TAIL_FLOOR = -48  # Below the sound's own peak; what is quieter is cut to keep the files small.


def loudness(signal: Signal) -> float:
    """Return the RMS of the loudest tenth of a second."""
    energy = np.cumsum(np.pad(signal, LOUDNESS_WINDOW) ** 2)
    return float(np.sqrt(np.max(energy[LOUDNESS_WINDOW:] - energy[:-LOUDNESS_WINDOW]) / LOUDNESS_WINDOW))


def trim(signal: Signal) -> Signal:
    """Cut the inaudible tail, bring both edges to zero and take out any DC offset."""
    audible = np.flatnonzero(np.abs(signal) > np.max(np.abs(signal)) * gain(TAIL_FLOOR))
    faded = fade(signal[: audible[-1]], 0.0005, 0.015)
    window = np.hanning(len(faded))
    return mix(faded, -window * faded.sum() / window.sum())


def start_at_lull(loop: Signal) -> Signal:
    """Move a loop's seam back to where the wave is nearest zero for a few samples.

    The game's mixer resamples a file as if silence lay either side of it, which clicks anywhere else.
    """
    ending = loop[-samples(0.4) :]
    lull = int(np.argmin(np.convolve(ending**2, np.ones(SEAM_SAMPLES), "valid"))) + SEAM_SAMPLES // 2
    return np.roll(loop, len(ending) - lull)


def master(signal: Signal, *, loops: bool, target: float, ceiling: float) -> Signal:
    """Bring a sound to its target loudness, rounding off any peak that nears the ceiling."""
    clean = band(signal, 35, RATE) if loops else trim(signal)
    limit = gain(ceiling)
    scale = gain(target) / loudness(clean)
    for _ in range(6):  # Limiting takes some loudness away, so close in on the target.
        driven = clean * scale
        limited = driven / (1 + (driven / limit) ** 6) ** (1 / 6)
        scale *= gain(target) / loudness(limited)
    return start_at_lull(limited) if loops else trim(limited)


def write(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(np.clip(signal, -1, 1) * FULL_SCALE).astype("<i2").tobytes())


def measure(path: Path) -> dict[str, str]:
    """Read a file back and return its figures by heading."""
    with wave.open(str(path)) as file:
        signal = np.frombuffer(file.readframes(file.getnframes()), "<i2") / FULL_SCALE
    levels = {"peak": float(np.max(np.abs(signal))), "RMS": rms(signal), "loudness": loudness(signal)}
    return {
        "seconds": f"{len(signal) / RATE:.2f}",
        **{f"{heading} dBFS": f"{20 * np.log10(level):.1f}" for heading, level in levels.items()},
        "clipped": str(np.count_nonzero(np.abs(signal) >= 1)),
    }
