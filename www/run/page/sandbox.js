// Runs a runner in a worker inside a sandboxed frame, and hands it its files.

import { fetchOk } from "../../entries/runtime.js";
import { FRAME_POLICY, FRAME_SCRIPT } from "./frame.js";

/** @import { Runner, Sandbox } from "../record.js" */

/** Milliseconds after which a frame that has loaded and said nothing is taken to be blocked. */
const PATIENCE = 5000;

/**
 * @param {Runner} runner
 * @param {string} site The address of the folder that holds run/.
 * @param {{ signal?: AbortSignal, progress?: (share: number) => void }} [options]
 * @returns {Promise<Sandbox>}
 */
export async function pageSandbox(runner, site, { signal, progress } = {}) {
  let loaded = 0;
  /** @param {string} name */
  const download = async (name) => {
    const counter = new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        progress?.(loaded / runner.bytes);
        stream.enqueue(chunk);
      },
    });
    const { body } = await fetchOk(new URL(name, site), signal);
    return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  };
  const [script, ...contents] = await Promise.all(
    [runner.script, ...Object.values(runner.files)].map(download),
  );
  const files = Object.keys(runner.files).map((name, index) => [name, contents[index]]);
  /** @type {object} */
  let parts = { script, files: Object.fromEntries(files) };

  const frame = await openFrame();
  const life = new AbortController();
  /** @type {Parameters<Sandbox["run"]>[1]} */
  let listener = () => {};
  /** @param {MessageEvent} message */
  const onFailure = ({ source, data }) => {
    if (source === frame.contentWindow) listener({ failure: `The runner stopped. ${data}` });
  };
  addEventListener("message", onFailure, { signal: life.signal });
  return {
    run(program, listen) {
      const { port1, port2 } = new MessageChannel();
      listener = listen;
      port1.onmessage = ({ data }) => listen(data);
      frame.contentWindow?.postMessage({ ...parts, program }, "*", [port2]);
      parts = {};
    },
    close() {
      life.abort();
      frame.remove();
    },
  };
}

/** @returns {Promise<HTMLIFrameElement>} */
async function openFrame() {
  const inner = document.implementation.createHTMLDocument();
  const make = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    Object.assign(inner.createElement(tag), properties);
  inner.head.append(
    make("meta", { httpEquiv: "Content-Security-Policy", content: FRAME_POLICY }),
    make("script", { textContent: FRAME_SCRIPT }),
  );
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.style.display = "none";
  frame.srcdoc = inner.documentElement.outerHTML;
  const waiting = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      /** @param {MessageEvent} message */
      const onReady = ({ source }) => source === frame.contentWindow && resolve(frame);
      addEventListener("message", onReady, { signal: waiting.signal });
      const refusal = new Error("This page's content security policy does not allow the sandbox.");
      frame.onload = () => setTimeout(reject, PATIENCE, refusal);
      document.body.append(frame);
    });
  } catch (error) {
    frame.remove();
    throw error;
  } finally {
    waiting.abort();
  }
}
