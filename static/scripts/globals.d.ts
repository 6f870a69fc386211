/** Defined by the script that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: string | BufferSource }): Promise<unknown>;

interface Window {
  /** Set by figure.html, before it runs the app's script. */
  knobelDelivery?: { wasm: BufferSource; look?: { text: string; background: string; backdrop: string; accent: string } };
}
