"""Audio to text, live or from a file, and text to audio. It needs the voice extra."""
