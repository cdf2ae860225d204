"""The parts of the package that need another."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def import_with(extra: str, module: str) -> ModuleType:
    if find_spec(extra) is None:
        message = f"This part of parlour needs {extra}. Install it: pip install {extra}"
        raise ModuleNotFoundError(message, name=extra)
    return import_module(f"parlour.{module}")
