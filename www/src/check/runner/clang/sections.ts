const HEADER_SIZE = 8;
const CODE_SECTION = 10;

/** Each section of a module is an id, its size in LEB128, and its contents. */
export function codeSectionStart(wasm: Uint8Array): number {
  for (let at = HEADER_SIZE; at < wasm.length; ) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = wasm[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}
