"""The models that run on this computer: those that read text, and the chat models."""

import os

# onnxruntime and the hub's client report their use unless these are set before they are imported.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_XET_TELEMETRY_ENABLED="0")
