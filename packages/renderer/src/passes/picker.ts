import type { Entity } from '@muster/shared';
import { DEPTH_FORMAT, PICK_FORMAT } from '../binding.ts';
import type { Pipelines } from '../pipelines.ts';
import { type Resources, viewOf } from '../resources.ts';
import type { BoundPlan } from './bind-plan.ts';
import { encodeComputePass } from './compute-pass.ts';
import { drawMeshes } from './object-draws.ts';

const LABEL = { label: 'pick' };

/** What `Renderer.pick` found. */
export interface PickHit {
  readonly entity: Entity;
  /** From the eye, in metres. */
  readonly distance: number;
}

/**
 * Draws ids into one pixel, through the camera that the frame's buffers hold now, and reads it back. If `resources`
 * are destroyed meanwhile, it finds nothing.
 */
export async function pickCenter(
  resources: Resources,
  pipelines: Pipelines,
  plan: BoundPlan,
  rowCount: number,
): Promise<PickHit | null> {
  const { device } = pipelines.main;
  const { RENDER_ATTACHMENT, COPY_SRC } = GPUTextureUsage;
  const texture = resources.texture('pick', 1, 1, {
    format: PICK_FORMAT,
    usage: RENDER_ATTACHMENT | COPY_SRC,
  });
  const depth = resources.texture('pick depth', 1, 1, { format: DEPTH_FORMAT, usage: RENDER_ATTACHMENT });
  const buffer = resources.buffer('pick', GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST, 8);

  const encoder = device.createCommandEncoder(LABEL);
  encodeComputePass(encoder, LABEL, pipelines, plan, rowCount, 0);
  const pass = encoder.beginRenderPass({
    ...LABEL,
    colorAttachments: [{ view: viewOf(texture), loadOp: 'clear', storeOp: 'store' }],
    depthStencilAttachment: {
      view: viewOf(depth),
      depthClearValue: 0,
      depthLoadOp: 'clear',
      depthStoreOp: 'discard',
    },
  });
  pass.setBindGroup(0, plan.sceneGroup);
  for (const batch of plan.batches) {
    drawMeshes(pass, plan, batch, batch.lods[0], (material) => pipelines.objects.identify(batch, material));
  }
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer }, [1, 1]);
  device.queue.submit([encoder.finish(LABEL)]);

  // It fails only when the buffer or the device is gone, and then nothing is on the screen to pick.
  await buffer.mapAsync(GPUMapMode.READ).catch(() => {});
  const pixel = buffer.mapState === 'mapped' ? buffer.getMappedRange().slice(0) : new ArrayBuffer(8);
  const [id] = new Uint32Array(pixel);
  return id === 0 ? null : { entity: id - 1, distance: new Float32Array(pixel)[1] };
}
