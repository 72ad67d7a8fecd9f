"""How to reach a model. Profiles belong to the user, so that no project can choose a server."""

import re
from ipaddress import ip_address
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

UNDERSTUDY = "understudy"
NO_JUDGE = "none"
RESERVED_NAMES = (UNDERSTUDY, NO_JUDGE, "builtin", "builtin-small")
CONTEXT_TOKENS = 8192
REPLY_TOKENS = 512
DEADLINE_SECONDS = 300

# Google's keys start so, and may have underscores anywhere.
_KEY_LIKE = re.compile(r"[A-Za-z0-9]{24}|^AIza")


class Profile(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, defer_build=True)

    name: str = Field(min_length=1)
    base_url: str
    model: str = Field(min_length=1)
    key_variable: str = ""
    """The environment variable that holds the key. The key itself is never in a profile."""
    stored_key: bool = False
    """With no variable named, use the key that the system's key store has for this origin."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    context_tokens: int = Field(default=CONTEXT_TOKENS, gt=0)
    reply_tokens: int = Field(default=REPLY_TOKENS, gt=0)
    deadline_seconds: float = Field(default=DEADLINE_SECONDS, gt=0, le=86_400)
    small: bool = False
    """Whether the model cannot follow a long prompt, and so gets the short one."""

    @property
    def origin(self) -> str:
        return origin_of(self.base_url)

    @property
    def is_local(self) -> bool:
        """Whether its server is on this computer or on its private network."""
        host = urlsplit(self.base_url).hostname or ""
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith((".local", ".lan", ".internal", ".localhost"))

    @property
    def is_free(self) -> bool:
        """Whether its model runs on this computer, so that a call that nobody asked for costs nothing."""
        # A key suggests a gateway to a paid model, and Ollama passes its "cloud" models on.
        if self.key_variable or self.stored_key or self.model.endswith((":cloud", "-cloud")):
            return False
        host = urlsplit(self.base_url).hostname or ""
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    @field_validator("name")
    @classmethod
    def _is_not_reserved(cls, name: str) -> str:
        if name.casefold() in RESERVED_NAMES:
            raise ValueError(f"the name “{name}” is reserved. Choose another")
        return name

    @field_validator("base_url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError(
                "the address must start with http:// or https://, as in http://localhost:11434/v1"
            )
        if "@" in parts.netloc or parts.query:
            raise ValueError("the address cannot hold a login or a “?”. Give the key separately")
        try:
            _ = parts.port
        except ValueError:
            raise ValueError("the port after the “:” must be a number up to 65535") from None
        # The client adds this itself, and servers' own pages often show the address with it.
        return url.rstrip("/").removesuffix("/chat/completions")

    @field_validator("key_variable")
    @classmethod
    def _is_variable(cls, name: str) -> str:
        if not re.fullmatch(r"([A-Za-z_]\w{0,38})?", name) or _KEY_LIKE.search(name):
            raise ValueError(
                "give the name of an environment variable, such as OPENAI_API_KEY, and not the key"
            )
        return name

    @model_validator(mode="after")
    def _leaves_room(self) -> Self:
        if self.reply_tokens >= self.context_tokens:
            raise ValueError("the context must be larger than a reply")
        return self


def origin_of(address: str) -> str:
    """An address's scheme, host and port, to which a key is bound. Empty if it is not yet an address."""
    try:
        parts = urlsplit(address.strip())
        port = {"http": 80, "https": 443}[parts.scheme] if parts.port is None else parts.port
    except (ValueError, KeyError):
        return ""
    host = parts.hostname or ""
    return host and f"{parts.scheme}://{f'[{host}]' if ':' in host else host}:{port}"


def describe_profile_error(error: ValidationError) -> str:
    """Describe a profile's first error without its value, which may be a key typed in the wrong place."""
    first = error.errors()[0]
    if first["type"] == "string_too_short":
        return f"The {first['loc'][0]} is missing."
    field = str(first["loc"][0]).replace("_", " ") if first["loc"] else "it"
    message = first["msg"].removeprefix("Value error, ").replace("Input should", f"the {field} should")
    return f"{message[0].upper()}{message[1:]}."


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
