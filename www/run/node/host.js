// The process that stands in for a browser's worker. It runs the same script, with Node's ways to
// files and the network taken away, and is started with `eval` turned off.

const { readFileSync, writeSync } = process.getBuiltinModule("node:fs");
const { runInThisContext } = process.getBuiltinModule("node:vm");

/** @param {unknown} report */
function postMessage(report) {
  // Written at once, since a program that never ends would never let a queue drain.
  const bytes = Buffer.from(`${JSON.stringify(report)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}

const { program, script, files } = JSON.parse(readFileSync(0, "utf8"));
for (const name of Object.keys(files)) files[name] = readFileSync(files[name]);

// Node loads this class when it is first used, and needs its globals for that.
new Response();
for (const name of ["process", "fetch", "WebSocket", "EventSource", "navigator", "localStorage"]) {
  Reflect.deleteProperty(globalThis, name);
}
const WorkerGlobalScope = { [Symbol.hasInstance]: () => true };
Object.assign(globalThis, { self: globalThis, WorkerGlobalScope, location: new URL(RUNTIME_URL) });
console.log = console.error;

// A script that is run in this way has neither `require` nor `import`.
runInThisContext(readFileSync(script, "utf8"));
/** @type {any} */ (globalThis).onmessage({ data: { program, files }, ports: [{ postMessage }] });

export {};
