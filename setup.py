"""Builds the native kernel where a C compiler is found. MAHJONG_SCORE_COMPILE=1 insists on it."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

NATIVE = Path("mahjong_core/engine/native")

kernel = Extension(
    "mahjong_core.engine.native.kernel",
    [str(NATIVE / "kernel.pyx")],
    depends=[str(part) for part in sorted(NATIVE.glob("*.pxi"))],
)
(kernel,) = cythonize([kernel], build_dir="build")
kernel.optional = os.environ.get("MAHJONG_SCORE_COMPILE") != "1"
setup(ext_modules=[kernel])
