"""With MAHJONG_SCORE_COMPILE=1, mypyc builds the scorer's own source into an extension."""

import os
import sys

from setuptools import setup

HOT = {
    "mahjong_core/model": "groups hand holding memo tiles value",
    "mahjong_core/notation": "situation",
    "mahjong_core/shapes": "shape special standard suits",
    "mahjong_core/engine/run": "admission conditions counting matching reading relations scorer",
    "mahjong_core/scoring": "result",
    "rulesets/classical": "valuation",
    "rulesets/cof": "links valuation",
    "rulesets/hk": "valuation",
    "rulesets/riichi": "valuation",
}
# mypyc checks the types of all that the modules import.
COMPILER = ["mypy>=1.15", "pydantic>=2.10", "types-networkx", "types-PyYAML"]

if os.environ.get("MAHJONG_SCORE_COMPILE") != "1":
    setup()
elif "egg_info" in sys.argv:  # the installer is asking what the build needs
    setup(setup_requires=COMPILER)
else:
    from mypyc.build import mypycify

    modules = [f"{folder}/{name}.py" for folder, names in HOT.items() for name in names.split()]
    setup(
        ext_modules=mypycify(
            ["--config-file=", "--follow-imports=silent", *modules],
            group_name="mahjong_core.native",
        )
    )
