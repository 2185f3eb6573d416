// node pyodide_run.mjs JOB, where JOB is JSON: runs a Python script in Pyodide, with folders
// of this computer mounted. The script's `main` coroutine or function gives the exit status.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { pyodide, options, mounts, script, args } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
// Repeatable bytecode, and smaller for having no column numbers in it.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ ...options, env });
for (const [inside, outside] of Object.entries(mounts)) python.mountNodeFS(inside, outside);
const globals = python.toPy({ __name__: "script" });
python.runPython("import sys; sys.dont_write_bytecode = True");
python.runPython(readFileSync(script, "utf8"), { globals, filename: script });
try {
  process.exitCode = Number((await globals.get("main")(...args)) ?? 0);
} catch (error) {
  // Uncaught, Node would bury the traceback under a megabyte line of Pyodide's source.
  console.error(error.message);
  process.exitCode = 1;
}
