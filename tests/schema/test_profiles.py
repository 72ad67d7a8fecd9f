"""A profile holds an address and the name of a variable, and never a key."""

import pytest
from pydantic import ValidationError

from studio.schema.profiles import PRESETS, Profile, describe_profile_error, origin_of

WHOLE = {"name": "Local", "model": "tiny", "base_url": "http://models.example/v1"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"base_url": "models.example/v1"}, "must start with http://"),
        ({"base_url": "http://models.example:port/v1"}, "must be a number"),
        ({"base_url": "http://me:SECRET@models.example"}, "cannot hold a login"),
        ({"base_url": "http://SECRET@models.example"}, "cannot hold a login"),
        ({"base_url": "http://models.example/v1?key=SECRET"}, "cannot hold a login"),
        ({"key_variable": "sk-SECRET"}, "not the key"),
        ({"key_variable": "hf_SECRETabcdefghijklmnopqrstuvwxyz"}, "not the key"),
        ({"key_variable": "AIzaSECRETabcdefghi_jklmnopqrstuvwxyz01"}, "not the key"),
        *(({"name": name}, "is reserved") for name in ("Understudy", "none", "builtin", "builtin-small")),
        ({"model": " "}, "The model is missing."),
        ({"temperature": 3}, "The temperature should be less than or equal to 2."),
        ({"context_tokens": 100}, "larger than a reply"),
    ],
)
def test_an_error_is_named_without_the_value(change, cause):
    with pytest.raises(ValidationError) as caught:
        Profile(**WHOLE | change)
    assert cause in describe_profile_error(caught.value)
    assert "SECRET" not in describe_profile_error(caught.value)


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions", " "])
def test_an_address_may_be_pasted_whole(ending):
    assert Profile(**WHOLE | {"base_url": WHOLE["base_url"] + ending}).base_url == WHOLE["base_url"]


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("https://Models.Example/v1", "https://models.example:443"),
        ("https://models.example:443/other", "https://models.example:443"),
        ("http://models.example/v1", "http://models.example:80"),
        ("http://[::1]:8080/v1", "http://[::1]:8080"),
        ("http://[::1", ""),
        ("models.example", ""),
    ],
)
def test_an_origin_is_the_scheme_host_and_port(address, origin):
    assert origin_of(address) == origin


@pytest.mark.parametrize("preset", PRESETS[:-1], ids=lambda preset: preset.name)
def test_a_preset_needs_only_a_model_and_sends_no_key_in_the_clear(preset):
    profile = Profile(**preset._asdict(), model="tiny")
    assert profile.origin.startswith("https://" if preset.usual_variable else "http://localhost:")


@pytest.mark.parametrize(
    ("host", "is_free"),
    [("localhost", True), ("127.0.0.2", True), ("[::1]", True), ("192.168.1.9", False), ("a.example", False)],
)
def test_only_a_model_on_loopback_is_free(host, is_free):
    assert Profile(name="mine", base_url=f"http://{host}:8080/v1", model="m").is_free == is_free
