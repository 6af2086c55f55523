"""Rasa's command, without the deprecation warnings that importing Sanic turns back on."""

import warnings

import sanic  # noqa: F401

if __name__ == "__main__":
    warnings.simplefilter("ignore", DeprecationWarning)
    from rasa.__main__ import main

    main()
