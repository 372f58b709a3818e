/**
 * A device with the adapter's largest buffers and textures, which are all that bound a scene's size. The
 * renderer needs no optional feature, and also works on a device with default limits.
 */
export function requestDevice(adapter: GPUAdapter): Promise<GPUDevice> {
  const { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D } = adapter.limits;
  return adapter.requestDevice({
    label: 'Muster',
    defaultQueue: { label: 'Muster' },
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize, maxTextureDimension2D },
  });
}

export function maxStorageBytes({ limits }: GPUDevice): number {
  return Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize);
}
