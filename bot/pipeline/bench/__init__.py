"""Timings, as users would meet them, and soaks."""
