// Run by node when the site is built. Bytecode and the cache's keys both depend on the Python that
// makes them, so the browser's own Python makes them here.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, bundles, answers] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/bundles", bundles);

const PREPARE = `
import py_compile, shutil, site
from pathlib import Path

unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
for source in sorted(Path("/bundles").rglob("*.py")):
    name = "/".join(source.parts[3:])
    py_compile.compile(str(source), f"{source}c", name, True, optimize=2, invalidation_mode=unchecked)
    source.unlink()

# In the browser the bundles share one folder, and only the first brings its dist-info.
home = site.getsitepackages()[0]
for bundle in Path("/bundles").iterdir():
    later = shutil.ignore_patterns("*.dist-info") if bundle.name != "core" else None
    shutil.copytree(bundle, home, ignore=later, dirs_exist_ok=True)

from mahjong_tools.site.home import settle_in
compiled = settle_in()
from mahjong_tools.site.engine import prepare
answers = prepare()
shutil.copytree(compiled, "/bundles/core/compiled")
answers
`;

try {
  writeFileSync(answers, pyodide.runPython(PREPARE));
} catch (error) {
  console.error(error.message); // node would quote the runtime's one long line
  process.exit(1);
}
