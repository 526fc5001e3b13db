// The page inside the sandbox's frame. It has no origin, so no storage and no way to the page
// around it, and its policy, which its worker inherits, allows no request.

/** index.html's policy is inherited too, and allows this script by its hash. */
export const FRAME_SCRIPT = `let worker;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  worker ??= new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
  worker.onerror = ({ message }) => parent.postMessage(message ?? "", "*");
  worker.postMessage(data, ports);
};
parent.postMessage(null, "*");`;

export const FRAME_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
