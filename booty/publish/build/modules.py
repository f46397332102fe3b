"""The modules of CodeMirror, in which a reader edits a rule. They need no bundler."""

import re
from pathlib import Path

# Each package's module, and under it that file's SHA-256.
_PINNED = """
    @codemirror/autocomplete@6.20.4/dist/index.js
        0bc143dbdc725b9cd2a550a552b4f3a8cfd057948b274eee9f0689b3eb9ad798
    @codemirror/commands@6.11.2/dist/index.js
        5e3befa29104aed0434a918528d1b8b1a62dc352343c0abfcddd0fa47ef9cc6c
    @codemirror/lang-python@6.2.1/dist/index.js
        c60274624c703cb07b471a2de503b319b222b87e140445c09ce57415130b5eca
    @codemirror/language@6.13.1/dist/index.js
        3ee82597686d97904b1c0df409661c2e6386e206b9122ac309622e225a0075ff
    @codemirror/state@6.7.6/dist/index.js
        cf4ffe7d177bf2c7c5da66c49be0811cc79a29e12cb658238876bbdcef12939c
    @codemirror/streamparser@6.0.0/dist/index.js
        03b1109bc091c1f70e34abbd6161cd1675280a10ac5d26fffdede446076e4bb6
    @codemirror/view@6.44.3/dist/index.js
        04199b4d626fd4efd295fa427bd3e62fb84961a4fbf8df94508588908606da73
    @lezer/common@1.5.7/dist/index.js
        4abb5d4d85574df1b4f8c2e509c5d67fee4aa7b0ff4666b641481e7a5fe0f40f
    @lezer/highlight@1.2.5/dist/index.js
        8984bb2887a6354d3e5ac79bdd7e522948f1cee1dda16aac77d9473f10696d7c
    @lezer/lr@1.4.14/dist/index.js
        ba6584ce48e83251fb7f60ace2fae3891985f4d3f028518755d0faebe0280950
    @lezer/python@1.1.21/dist/index.js
        1aef1d88bf9f987467f93dfd44a9f76e6b5a351f87bcdc2883a5df55ed52e480
    @marijn/find-cluster-break@1.0.4/src/index.js
        4e9e441fac9db54e09e4e3b1cb0b0393da207ebe943f2ff9efc577821fc03751
    crelt@1.0.7/index.js
        924800defa2bf95a0bfd16dde589ecebbcd9e36b03635274da84968c77a3721e
    style-mod@4.1.5/src/style-mod.js
        9ef4f1f242d438a2bb9ba8b7d580cc4aa7ea00734223468fcedecacbd961aa3b
    w3c-keyname@2.2.8/index.js
        b649dec4f01c7c5eb05be4641b5b698c6938231ee50b38e17a2f0f822ca3df2e
"""
FOLDER = "modules/"


def _file_name(package: str) -> str:
    return package.lstrip("@").replace("/", "-") + ".js"


_MODULES = re.findall(r"(\S+)@([\d.]+)/(\S+)\s+(\w+)", _PINNED)
PLACES = {_file_name(package): (f"{package}@{version}", path) for package, version, path, _ in _MODULES}
CHECKSUMS = {_file_name(package): checksum for package, _, _, checksum in _MODULES}


def linked(folder: Path) -> dict[str, bytes]:
    """The fetched modules, made to import each other by file: a browser knows no package's name."""
    statement = re.compile(r"""^((?:import|export) .* from )['"](.+)['"]""", re.MULTILINE)
    return {
        FOLDER + name: statement.sub(
            lambda found: f'{found[1]}"./{_file_name(found[2])}"', (folder / name).read_text(encoding="utf-8")
        ).encode()
        for name in CHECKSUMS
        if (folder / name).is_file()
    }
