// The type of `puffin-trees/puffin.wasm`, on a host such as workerd that compiles it beforehand.
declare const bareModule: WebAssembly.Module;

export default bareModule;
