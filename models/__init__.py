"""What is learned: the encoder, the cross-encoder, the matcher and the writer."""

import os

# Both libraries report usage over the network unless this is set before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
