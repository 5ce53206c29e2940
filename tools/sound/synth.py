"""Oscillators, filters, envelopes and reverb. Times are seconds, pitches hertz and levels decibels."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 22050

Signal = NDArray[np.float64]
Recipe = Callable[[Generator], Signal]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """Return the time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep the pitches from low to high. The filter wraps around, so a loop stays a loop."""
    pitches = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-6)
    response = 1 / np.sqrt((1 + (low / pitches) ** 6) * (1 + (pitches / high) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    """Return filtered noise that is equally strong whatever its band."""
    filtered = band(rng.standard_normal(samples(seconds)), low, high)
    return filtered * 0.5 / rms(filtered)


def sine(pitches: Signal) -> Signal:
    """Return a tone that follows one pitch per sample."""
    return np.sin(2 * np.pi * np.cumsum(pitches) / RATE)


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Bring both ends smoothly to zero."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def struck(signal: Signal, attack: float = 0.001) -> Signal:
    """Start at once and die away, by 50 dB over the signal's length."""
    return fade(signal * np.geomspace(1, gain(-50), len(signal)), attack, 0.002)


def burst(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    return struck(noise(rng, seconds, low, high))


def swish(rng: Generator, seconds: float, start: float, end: float) -> Signal:
    """Return air or cloth: noise that swells and slides from one pitch to another."""
    centers = np.geomspace(start, end, 5)
    progress = np.linspace(0, len(centers) - 1, samples(seconds))
    layers = [
        noise(rng, seconds, center * 0.7, center * 1.3) * np.maximum(0, 1 - abs(progress - step))
        for step, center in enumerate(centers)
    ]
    return fade(mix(*layers), seconds * 0.45, seconds * 0.55)


def thump(seconds: float, start: float, end: float) -> Signal:
    """Return a drum-like tone whose pitch drops quickly."""
    return struck(sine(end + (start - end) * np.exp(-clock(seconds) * 9 / seconds)))


def ring(seconds: float, pitch: float, ratios: Iterable[float]) -> Signal:
    """Return a struck object. Its higher overtones are weaker and die sooner."""
    overtones = [
        struck(np.sin(2 * np.pi * pitch * ratio * clock(seconds / ratio**0.6))) / ratio
        for ratio in ratios
        if pitch * ratio < RATE * 0.47
    ]
    return mix(*overtones)


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(samples(seconds)), signal])


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def drive(signal: Signal, amount: float) -> Signal:
    """Round off the peaks, which adds weight and the overtones a small speaker needs."""
    return np.tanh(signal * amount / float(np.max(np.abs(signal))))


def reverb(rng: Generator, signal: Signal, seconds: float, wet: float) -> Signal:
    """Add a tail in which the highs fade first."""
    room = after(0.015, mix(burst(rng, seconds, 120, 1400), 0.6 * burst(rng, seconds / 2, 1400, 5000)))
    length = len(signal) + len(room)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(room / np.linalg.norm(room), size))
    return mix(signal, wet * tail[:length])


def looped(signal: Signal, seconds: float) -> Signal:
    """Fold whatever rings past the end back onto the start, so the loop has no seam."""
    length = samples(seconds)
    return mix(np.zeros(length), *(signal[start : start + length] for start in range(0, len(signal), length)))
