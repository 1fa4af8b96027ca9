// Runs the WebAssembly off the page's thread. The other end of the calls is kogoma-wasm's exports.rs.

/** @typedef {"start" | "supply" | "ask_quick" | "ask_short" | "ask"} Verb */
/** @typedef {Record<Verb | "resize" | "address" | "length", (n?: number) => number> & {memory: WebAssembly.Memory}} Exports */

/** @type {Exports} */
let wasm;

function buffer() {
  return new Uint8Array(wasm.memory.buffer, wasm.address() >>> 0, wasm.length());
}

addEventListener("message", async (event) => {
  /** @type {{verb: Verb, name: string, body: ArrayBuffer | WebAssembly.Module}} */
  const { verb, name, body } = event.data;
  try {
    if (body instanceof WebAssembly.Module)
      wasm = /** @type {Exports} */ ((await WebAssembly.instantiate(body)).exports);
    const [head, rest] = [new TextEncoder().encode(name), new Uint8Array(body instanceof ArrayBuffer ? body : [])];
    wasm.resize(head.length + rest.length);
    buffer().set(head);
    buffer().set(rest, head.length);
    wasm[verb](head.length);
    postMessage(JSON.parse(new TextDecoder().decode(buffer())));
  } catch (error) {
    const panic = error instanceof WebAssembly.RuntimeError ? new TextDecoder().decode(buffer()) : "";
    postMessage({ crash: `${error} ${panic}` });
  }
});

export {};
