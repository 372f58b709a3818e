import type { BakedImage } from '@muster/shared';
import type { ImageStage } from '../pipelines.ts';
import { createBindGroup, type Resources } from '../resources.ts';

/** Rows from the top, four bytes a pixel, in sRGB with alpha that is not premultiplied. */
export interface RgbaPixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type DecodedImage = ImageBitmap | RgbaPixels;
/** Turns a model's PNG, JPEG or WebP into pixels. */
export type DecodeImage = (image: BakedImage) => Promise<DecodedImage>;

export const decodeToBitmap: DecodeImage = ({ bytes, mimeType }) =>
  createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType }), {
    colorSpaceConversion: 'none',
    premultiplyAlpha: 'none',
  });

export function uploadImage(
  resources: Resources,
  mipmap: ImageStage,
  label: string,
  image: DecodedImage,
): GPUTexture {
  const { device } = resources;
  const { width, height } = image;
  const texture = resources.texture(label, width, height, {
    format: mipmap.format,
    mipLevelCount: Math.floor(Math.log2(Math.max(width, height))) + 1,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT,
  });
  if ('data' in image) {
    const layout = { offset: image.data.byteOffset, bytesPerRow: width * 4 };
    device.queue.writeTexture({ texture }, image.data.buffer, layout, [width, height]);
  } else {
    device.queue.copyExternalImageToTexture({ source: image }, { texture }, [width, height]);
  }
  drawMipmaps(device, mipmap, texture);
  return texture;
}

export function drawMipmaps(device: GPUDevice, mipmap: ImageStage, texture: GPUTexture): void {
  const label = `${texture.label} mipmaps`;
  const sampler = device.createSampler({ label, minFilter: 'linear', magFilter: 'linear' });
  const levelView = (baseMipLevel: number) => texture.createView({ label, baseMipLevel, mipLevelCount: 1 });
  const encoder = device.createCommandEncoder({ label });
  for (let level = 1; level < texture.mipLevelCount; level++) {
    const pass = encoder.beginRenderPass({
      label,
      colorAttachments: [{ view: levelView(level), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(mipmap.pipeline);
    pass.setBindGroup(0, createBindGroup(device, label, mipmap.layout, [levelView(level - 1), sampler]));
    pass.draw(3);
    pass.end();
  }
  device.queue.submit([encoder.finish({ label })]);
}
