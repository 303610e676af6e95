"""With MAHJONG_SCORE_COMPILE=1, mypyc builds the scorer's own source into an extension."""

import os
import sys

from setuptools import setup

HOT = (
    "groups hand memo result shapes suits tiles engine/conditions engine/counting engine/legality"
    " engine/matches engine/measures engine/relations engine/scorer engine/tally"
)
# mypyc checks the types of all that the modules import.
COMPILER = ["mypy>=1.15", "pydantic>=2.10", "types-networkx", "types-PyYAML"]

if os.environ.get("MAHJONG_SCORE_COMPILE") != "1":
    setup()
elif "egg_info" in sys.argv:  # the installer is asking what the build needs
    setup(setup_requires=COMPILER)
else:
    from mypyc.build import mypycify

    modules = [f"mahjong_core/{name}.py" for name in HOT.split()]
    setup(
        ext_modules=mypycify(
            ["--config-file=", "--follow-imports=silent", *modules],
            group_name="mahjong_core.native",
        )
    )
