/**
 * A device with the adapter's largest buffers and textures, which are all that bound a scene's size, and with timers
 * if it has them. The renderer also works on a device with default limits and no features.
 */
export function requestDevice(adapter: GPUAdapter): Promise<GPUDevice> {
  const { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D } = adapter.limits;
  return adapter.requestDevice({
    label: 'Muster',
    defaultQueue: { label: 'Muster' },
    requiredFeatures: adapter.features.has('timestamp-query') ? ['timestamp-query'] : [],
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D },
  });
}

export function maxStorageBytes({ limits }: GPUDevice): number {
  return Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize);
}

type AdapterFacts = Pick<GPUAdapterInfo, 'architecture' | 'description' | 'isFallbackAdapter'>;

/** Not every browser marks its software adapter as a fallback. */
export function isSoftware({ isFallbackAdapter, architecture, description }: AdapterFacts): boolean {
  return (
    isFallbackAdapter || /swiftshader|llvmpipe|warp|basic render/i.test(`${architecture} ${description}`)
  );
}
