"""Adds JupyterLite to the site, with the book's notebooks and all that they import. It asks no other host."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from booty.core.errors import refusal
from booty.formats.files import write_whole
from booty.publish.build import run_tool
from booty.publish.build.cache import cached
from booty.publish.build.progress import tell
from booty.publish.build.runtime import write_zip
from booty.publish.build.sources import BOOK, code_digest, digest, environment, named, package_files

FOLDER = "lite/"
_OWN = Path(__file__).with_name("lite")
_PINNED = re.findall(
    r"^(\w+)==(\S+) --hash=sha256:(\w+)", (_OWN / "requirements.txt").read_text(), re.MULTILINE
)
# The packages with JupyterLab extensions. Any others that happen to be installed are left out.
_EXTENSIONS = ("jupyterlite-pyodide-kernel", "jupyterlab-widgets", "anywidget")
_APPS = ("notebooks", "tree")
# What the kernel would write. Any change saves a reader's copy, which no longer follows new editions.
_METADATA = {
    "kernelspec": {"name": "python", "display_name": "Python (Pyodide)", "language": "python"},
    "language_info": {
        "codemirror_mode": {"name": "python", "version": 3},
        "file_extension": ".py",
        "mimetype": "text/x-python",
        "name": "python",
        "nbconvert_exporter": "python",
        "pygments_lexer": "ipython3",
        "version": "3.8",
    },
}


def address(notebook: str) -> str:
    return f"{FOLDER}notebooks/index.html?path={notebook}"


def wheels_in(libraries: Path) -> list[Path]:
    """All of the pinned wheels, or none if any is missing or damaged."""
    files = {
        file: checksum
        for name, version, checksum in _PINNED
        for file in libraries.glob(f"{name}-{version}-*-none-any.whl")
    }
    is_whole = len(files) == len(_PINNED) and all(_sha256(file) == files[file] for file in files)
    return [*files] if is_whole else []


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def fetch_wheels(libraries: Path, source: str | None) -> None:
    """`source` is a folder or an address that may hold them."""
    if wheels_in(libraries):
        return
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    pip += [
        "--platform=any",
        "--python-version=3.14",
        f"--dest={libraries}",
        "-r",
        str(_OWN / "requirements.txt"),
    ]
    for more in [["--no-index", f"--find-links={source}"]] * bool(source) + [["--retries=1"]]:
        if not (
            run := subprocess.run(pip + more, capture_output=True, text=True, errors="replace")
        ).returncode:
            return
    tell(f"The site's notebooks will download, but not open in the browser. pip says:\n{run.stderr[-1500:]}")


def site_files(work: Path, notebooks: Path, libraries: Path, runtime: str) -> dict[str, Path]:
    """Its files by their paths in the site. Only the settings depend on the address of the `runtime`."""
    if not wheels_in(libraries):
        return {}
    built = cached(
        work / "lite", digest(named(notebooks), code_digest()), partial(_build, notebooks, libraries)
    )
    [lock], [stdlib] = (list((built / "python").glob(name)) for name in ("lock-*", "stdlib-*"))
    kernel = {
        "pyodideUrl": f"./../{runtime}pyodide-loader.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "indexURL": f"../{runtime}",
            # The pages' copy lacks modules that IPython needs.
            "stdLibURL": f"./python/{stdlib.name}",
            "lockFileURL": f"./python/{lock.name}",
            "packages": list(json.loads(lock.read_bytes())["packages"]),
        },
    }
    settings = json.loads((built / "jupyter-lite.json").read_bytes())
    settings["jupyter-config-data"] |= {
        "appName": "Booty Hunter",
        "bootyRuntime": runtime,
        "exposeAppInBrowser": True,
        "disabledExtensions": [
            # It would unregister the book's own service worker.
            "@jupyterlite/application-extension:service-worker-manager",
            # It asks for icons that JupyterLite does not have.
            "@jupyter-notebook/notebook-extension:tab-icon",
            # It would show the fixed date of a reproducible build.
            "@jupyter-notebook/notebook-extension:checkpoints",
        ],
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    write_whole(work / "jupyter-lite.json", json.dumps(settings, sort_keys=True).encode())
    return named(built, FOLDER) | {f"{FOLDER}jupyter-lite.json": work / "jupyter-lite.json"}


def _extension(package: str) -> Path:
    files = distribution(package).files or ()
    own = (file for file in files if file.name == "package.json" and "labextensions" in file.parts)
    return Path(min(own, key=lambda file: len(file.parts)).locate()).resolve().parent


def _copy_notebook(source: str, target: str) -> None:
    notebook = nbformat.read(source, as_version=4)
    notebook.metadata = _METADATA
    for cell in notebook.cells:
        # Or its saved boards would show as text.
        cell.metadata.trusted = True
    # Not with nbformat, which splits outputs into lines that JupyterLite does not join again.
    Path(target).write_text(json.dumps(notebook, sort_keys=True))


def _build(notebooks: Path, libraries: Path, out: Path) -> None:
    tell("Adding JupyterLite…")
    extensions = [*map(_extension, _EXTENSIONS)]
    command = [*run_tool.COMMAND, "jupyterlite_core", "build", f"--output-dir={out}", "--no-sourcemaps"]
    command += ["--no-unused-shared-packages", "--ignore-sys-prefix", "--source-date-epoch=1700000000"]
    command += [f"--apps={app}" for app in _APPS]
    command += [f"--LiteBuildConfig.federated_extensions={folder}" for folder in extensions]
    # A fresh folder each time, as a stale task database makes it skip steps.
    with TemporaryDirectory() as scratch:
        shutil.copytree(notebooks, Path(scratch, "files"), copy_function=_copy_notebook)
        shutil.copy(_OWN / "overrides.json", scratch)
        # The publisher's own Jupyter settings are neither read nor written.
        variables = environment() | {"JUPYTER_CONFIG_DIR": str(Path(scratch, ".jupyter"))}
        run = subprocess.run(
            command, cwd=scratch, env=variables, capture_output=True, text=True, errors="replace"
        )
    if run.returncode:
        raise refusal(f"JupyterLite could not be built.\n\n{(run.stdout + run.stderr)[-3000:]}")
    shutil.copy(_OWN / "book.js", out)
    for page in (out / app / "index.html" for app in _APPS):
        page.write_bytes(
            page.read_bytes().replace(b"</body>", (_OWN / "footer.html").read_bytes() + b"</body>")
        )
    kernel_wheels = [file for file in extensions[0].glob("static/pypi/*.whl") if "widgetsnb" not in file.name]
    _add_python(out / "python", libraries, [*wheels_in(libraries), *sorted(kernel_wheels)])


def _add_python(folder: Path, libraries: Path, wheels: list[Path]) -> None:
    """The packages, and the lock file from which Pyodide loads them. Each name changes with its contents."""
    folder.mkdir()
    for wheel in wheels:
        shutil.copy(wheel, folder)
    code = {
        name: file for name, file in package_files().items() if not re.search("/publish/|/paper/|.po$", name)
    }
    code |= named(BOOK / "notebooks" / "data", "booty/_book/notebooks/data/")
    write_zip(folder / f"booty-0+{digest(code)}.zip", code)
    lock = json.loads((libraries / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    for file_name, file in named(folder).items():
        module, version = file.stem.split("-")[:2]
        name = module.replace("_", "-")
        lock["packages"][name] = {
            "name": name,
            "version": version,
            "file_name": file_name,
            "sha256": _sha256(file),
            "install_dir": "site",
            "package_type": "package",
            "imports": [module],
            "depends": [],
        }
    (folder / f"lock-{digest(text := json.dumps(lock))}.json").write_text(text)
    stdlib = libraries / "python_stdlib.zip"
    shutil.copy(stdlib, folder / f"stdlib-{digest(stdlib.read_bytes())}.zip")
