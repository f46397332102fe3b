"""Keeps the modules beside one bot's file apart from another's, which may have the same names."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from threading import RLock
from types import ModuleType

# All threads share `sys.modules` and `sys.path`.
_IMPORTS = RLock()


class BotFolder:
    def __init__(self, path: str) -> None:
        self._path, self._modules = path, dict[str, ModuleType]()
        folders = [each.name for each in Path(path).iterdir() if each.is_dir() and each.name.isidentifier()]
        # A folder with no __init__.py can be imported too, unless a real package has its name.
        names = {name for name in folders if not getattr(find_spec(name), "origin", None)}
        names |= {module.name for module in iter_modules([path])}
        self._names = names - sys.stdlib_module_names - {"booty", "__main__"}

    @contextmanager
    def importable(self) -> Iterator[None]:
        """Within the block, imports find this folder's modules first, as in a script that lies there."""
        with _IMPORTS:
            others = self._take_out()
            sys.modules.update(self._modules)
            sys.path.insert(0, self._path)
            try:
                yield
            finally:
                sys.path.remove(self._path)
                self._modules = self._take_out()
                sys.modules.update(others)

    def _take_out(self) -> dict[str, ModuleType]:
        names = [name for name in self._names if name in sys.modules]
        if packages := tuple(f"{name}." for name in names if hasattr(sys.modules[name], "__path__")):
            names += [name for name in sys.modules if name.startswith(packages)]
        return {name: sys.modules.pop(name) for name in names}
