"""Where the well-known servers are, and the settings that suit each."""

from typing import NamedTuple


class Preset(NamedTuple):
    name: str
    base_url: str
    hint: str
    usual_variable: str = ""
    """The environment variable that usually holds the key, if the server needs one."""
    context_tokens: int = 4096
    reply_tokens: int = 512
    # A model on the writer's own computer may take minutes to load and to read its first prompt.
    deadline_seconds: float = 300


# Hosted models count their reasoning as part of the reply, so they get more room for it.
PRESETS = (
    Preset(
        "OpenAI",
        "https://api.openai.com/v1",
        "It needs a key from your OpenAI account, and each call is charged to it.",
        "OPENAI_API_KEY",
        32768,
        4096,
        120,
    ),
    Preset(
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "It needs a key from Google AI Studio.",
        "GEMINI_API_KEY",
        32768,
        4096,
        120,
    ),
    Preset(
        "Ollama",
        "http://localhost:11434/v1",
        "For a larger context, raise it in Ollama as well as here.",
    ),
    Preset(
        "LM Studio",
        "http://localhost:1234/v1",
        "Start its server, and give the context that the model was loaded with.",
    ),
    Preset("llama.cpp", "http://localhost:8080/v1", "Give the context that llama-server was started with."),
    Preset("vLLM", "http://localhost:8000/v1", "The context can be up to the server's --max-model-len."),
    Preset("Other server", "", "Any server with OpenAI's chat API will do.", context_tokens=8192),
)
