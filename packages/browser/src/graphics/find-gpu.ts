/** An adapter, or a sentence that tells the visitor what is missing. */
export async function findGpu(): Promise<GPUAdapter | string> {
  if (!isSecureContext)
    return 'Browsers offer WebGPU only over HTTPS or from localhost, and this page is on neither.';
  if (!navigator.gpu) return 'This browser has no WebGPU. A current Chrome, Edge, Firefox or Safari has it.';
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  return adapter ?? 'This browser offers no WebGPU adapter. Check that hardware acceleration is turned on.';
}
