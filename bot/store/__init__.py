"""Debates in SQL, as lists of events."""
