"""The parts of the benchmark. Every speed is a ratio to a reference timed in the same run."""
