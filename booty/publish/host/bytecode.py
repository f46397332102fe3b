"""Runs inside Pyodide at build time, and swaps source for bytecode in the two archives that a browser loads.

Pyodide ships its standard library as source, and most of its start goes on compiling that. Only the modules
that it or the engine imports are swapped, because bytecode is larger.
"""

import importlib
import importlib.util
import marshal
import sys
from collections.abc import Container
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The header of a .pyc file that is not checked against its source (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def rewrite(source: str, target: str, chosen: Container[str]) -> None:
    with ZipFile(source) as reader, ZipFile(target, "w") as writer:
        for name in reader.namelist():
            content = reader.read(name)
            if name in chosen:
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            writer.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile("engine.zip") as engine:
        modules = [name for name in engine.namelist() if name.endswith(".py")]
    rewrite("engine.zip", "compiled-engine.zip", modules)
    with ZipFile("compiled-engine.zip") as engine:
        engine.extractall()
    importlib.invalidate_caches()
    importlib.import_module("booty.explorer.hosting")
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    imported = {file.removeprefix(f"{library}/") for file in files if file.endswith(".py")}
    rewrite(library, "compiled-python_stdlib.zip", imported)


if __name__ == "__main__":
    main()
