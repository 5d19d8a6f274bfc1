"""Compiles the library into the Python package, as src/CMakeLists.txt does, so that pip needs no CMake."""

import os
import re
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup  # type: ignore[import] # Debian 12's has no types
from setuptools.command.build_ext import build_ext  # type: ignore[import]


def cmake_value(file: str, pattern: str) -> str:
    return str(re.findall(pattern, Path(file).read_text(encoding="utf-8"))[0])


VERSION = cmake_value("CMakeLists.txt", r"project\(orrery VERSION (\S+)")
LIBRARY_FOLDERS = re.findall(r"(\w+)/", cmake_value("src/CMakeLists.txt", r"library_sources CONFIGURE_DEPENDS (.+)"))
SOURCES = sorted(path for folder in LIBRARY_FOLDERS for path in Path("src", folder).rglob("*.c"))
CPU_FLAGS: dict[str, list[str]] = {"baseline": []}
if sysconfig.get_platform().endswith("x86_64"):
    for level, flags in re.findall(r"set\(cpu_flags_(\w+) (.+)\)", Path("src/CMakeLists.txt").read_text("utf-8")):
        CPU_FLAGS[level] = flags.split()

FLAGS = ["-std=c17", "-O3", "-g0", "-fno-wrapv", "-fvisibility=hidden", "-pthread", "-Iinclude", "-Isrc"]
FLAGS += ["-DNDEBUG", "-DHAS_THREADS", f'-DORRERY_VERSION="{VERSION}"']
FLAGS += ["-DHAS_X86_LEVELS"] if len(CPU_FLAGS) > 1 else []


def networks_as_c() -> str:
    files = sorted(Path("src/engine/eval/networks").glob("*.nnue"))
    arrays = [f"static const uint8_t {f.stem}[] = {{{','.join(map(str, f.read_bytes()))}}};\n" for f in files]
    rows = [f'{{"{f.stem}", {f.stem}, sizeof {f.stem}}}, ' for f in files]
    table = f"const NetworkFile BUILT_IN_NETWORKS[] = {{{''.join(rows)}{{0}}}};\n"
    return f'#include "engine/eval/network.h"\n{"".join(arrays)}{table}'


class BuildWithLibrary(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Any) -> None:
        temporary = Path(self.build_temp)
        temporary.mkdir(parents=True, exist_ok=True)
        networks = temporary / "networks.c"
        networks.write_text(networks_as_c(), encoding="ascii")

        jobs: list[tuple[Path, str, list[str]]] = []
        for game in (header.stem for header in sorted(Path("src/rules/games").glob("*.h"))):
            headers = [f'-DGAME_HEADER="rules/games/{game}.h"', f'-DWEIGHTS_HEADER="engine/eval/weights/{game}.h"']
            for level, cpu_flags in CPU_FLAGS.items():
                kernel = f"{game}_{level}"
                own_flags = [*headers, f"-DKERNEL={kernel}", *cpu_flags]
                folders = ["engine/eval"] if level == "v4" else ["rules", "engine/eval"]
                jobs += [(Path("src", folder, "kernel/kernel.c"), kernel, own_flags) for folder in folders]
        jobs += [(source, "once", []) for source in [networks, *SOURCES] if source.name != "kernel.c"]

        def compile_one(job: tuple[Path, str, list[str]]) -> str:
            source, folder, own_flags = job
            made = self.compiler.compile([str(source)], str(temporary / folder), extra_postargs=FLAGS + own_flags)
            return str(made[0])

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            extension.extra_objects = list(pool.map(compile_one, jobs))
        self.force = True  # setuptools would not see that an object has changed
        super().build_extension(extension)


setup(
    version=VERSION,
    ext_modules=[
        Extension(
            "orrery._native",
            sorted(map(str, Path("bindings/python/native").glob("*.c"))),
            extra_compile_args=FLAGS,
            extra_link_args=["-pthread", "-lm"],
            py_limited_api=True,
        )
    ],
    cmdclass={"build_ext": BuildWithLibrary},
    options={"build": {"build_base": "build/python"}, "bdist_wheel": {"py_limited_api": "cp311"}},
)
