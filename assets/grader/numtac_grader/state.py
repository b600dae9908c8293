"""Puts back what a class keeps outside its objects, so that each script starts as a new run would."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any


FUNCTION = type(lambda: None)


class Snapshot:
    """A module's variables, its classes' attributes and its default arguments, as they are now."""

    def __init__(self, module: ModuleType, cls: type) -> None:
        self.containers: dict[int, tuple[Any, Any]] = {}
        self.classes = [(it, dict(vars(it))) for it in cls.__mro__[:-1]]
        self.variables = vars(module), dict(vars(module))
        pending = [value for name, value in vars(module).items() if not name.startswith("__")]
        pending += [value for _, attributes in self.classes for value in attributes.values()]
        while pending:
            value = pending.pop()
            if type(value) in (list, set, dict) and id(value) not in self.containers:
                self.containers[id(value)] = value, value.copy()
                pending += value.values() if isinstance(value, dict) else value
            elif isinstance(value, FUNCTION):
                pending += value.__defaults__ or ()

    def restore(self) -> None:
        for container, content in (self.variables, *self.containers.values()):
            if isinstance(container, list):
                container[:] = content
            else:
                container.clear()
                container.update(content)
        for cls, attributes in self.classes:
            for name, value in list(vars(cls).items()):
                if name not in attributes:
                    delattr(cls, name)
                elif value is not attributes[name]:
                    setattr(cls, name, attributes[name])
