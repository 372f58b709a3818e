import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import wasmUrl from 'draco3dgltf/draco_decoder_gltf.wasm?url';

export async function createDracoDecoder(): Promise<unknown> {
  return createDecoder({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() });
}
