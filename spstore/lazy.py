"""Importing a module when it is first used."""

from collections.abc import Callable
from importlib import import_module


def lazily(packages: dict[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`, which gives these packages' modules by name. The names are apart by spaces."""
    homes = {name: package for package, names in packages.items() for name in names.split()}

    def imported(name: str) -> object:
        if name not in homes:
            raise AttributeError(name)
        return import_module(f"{homes[name]}.{name}")

    return imported
