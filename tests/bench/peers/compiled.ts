type Exports<Name extends string> = { memory: WebAssembly.Memory } & Record<
  "_initialize" | "malloc" | "free" | Name,
  (...values: number[]) => number
>;

/** A fresh instance of a peer that was compiled from C++. */
export async function startPeer<Name extends string>(bytes: BufferSource) {
  const module = await WebAssembly.compile(bytes);
  // The module's imports only report memory growth and fatal errors; the latter trap by themselves.
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: () => 0 };
  }
  const wasm = (await WebAssembly.instantiate(module, imports)).exports as Exports<Name>;
  wasm._initialize();
  const copyIn = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => {
    const address = wasm.malloc(byteLength);
    new Uint8Array(wasm.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  };
  return { wasm, copyIn };
}
