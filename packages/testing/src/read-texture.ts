import type { Pixels } from './pixels.ts';

const ROW_ALIGNMENT = 256;

/** The texels of a texture with `COPY_SRC` usage, with no padding between rows. */
export async function readTexels(
  device: GPUDevice,
  texture: GPUTexture,
  bytesPerTexel: number,
): Promise<Uint8Array> {
  const { width, height } = texture;
  const rowBytes = width * bytesPerTexel;
  const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
  const buffer = device.createBuffer({
    label: 'texture readback',
    size: bytesPerRow * height,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  const encoder = device.createCommandEncoder({ label: 'texture readback' });
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish({ label: 'texture readback' })]);
  await buffer.mapAsync(GPUMapMode.READ);
  const padded = new Uint8Array(buffer.getMappedRange());
  const texels = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    texels.set(padded.subarray(y * bytesPerRow, y * bytesPerRow + rowBytes), y * rowBytes);
  }
  buffer.destroy();
  return texels;
}

/** The picture in an 8-bit RGBA or BGRA texture with `COPY_SRC` usage. */
export async function readPixels(device: GPUDevice, texture: GPUTexture): Promise<Pixels> {
  const data = await readTexels(device, texture, 4);
  if (texture.format.startsWith('bgra')) {
    for (let at = 0; at < data.length; at += 4) [data[at], data[at + 2]] = [data[at + 2], data[at]];
  }
  return { width: texture.width, height: texture.height, data };
}
