"""The types of files, problems and errors, and the interfaces of actors, judges and text models."""

# Qt inspects every module that is imported after it, which sends a half-loaded pydantic into a circular
# import. Loading these two, in this order, is safe before Qt and after it.
import pydantic.errors
import pydantic.fields  # noqa: F401
