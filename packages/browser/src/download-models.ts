import { type Asset, type BakedModel, readBakedModel } from '@muster/shared';

/** `onProgress` gets the share of the bytes that has arrived. */
export function downloadModels(
  serverUrl: string,
  assets: readonly Asset[],
  onProgress: (share: number) => void,
): Promise<BakedModel[]> {
  const total = assets.reduce((sum, { byteLength }) => sum + byteLength, 0);
  let received = 0;

  async function download({ name, path }: Asset): Promise<BakedModel> {
    const response = await fetch(new URL(path, serverUrl));
    if (!response.ok || !response.body)
      throw new Error(`The model "${name}" did not load (${response.status})`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onProgress((received += chunk.length) / total);
        controller.enqueue(chunk);
      },
    });
    return readBakedModel(
      new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer()),
    );
  }

  return Promise.all(assets.map(download));
}
