"""Fitting the models. Only this package imports torch, which is in the `train` extra."""
