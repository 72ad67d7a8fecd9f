"""A profile holds an address and the name of a variable, and never a key."""

import pytest
from pydantic import ValidationError

from studio.schema.profiles import Profile, profile_fault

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
        ({"model": " "}, "The model is missing."),
        ({"temperature": 3}, "The temperature should be less than or equal to 2."),
        ({"context_tokens": 100}, "larger than a reply"),
    ],
)
def test_a_fault_is_named_without_the_value(change, cause):
    with pytest.raises(ValidationError) as caught:
        Profile(**WHOLE | change)
    assert cause in profile_fault(caught.value)
    assert "SECRET" not in profile_fault(caught.value)


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions", " "])
def test_an_address_may_be_pasted_whole(ending):
    assert Profile(**WHOLE | {"base_url": WHOLE["base_url"] + ending}).base_url == WHOLE["base_url"]
