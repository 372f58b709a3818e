import { join } from 'node:path';
import type { DebugView } from '@muster/renderer';
import { type Pixels, readPixels, writePng } from '@muster/testing';
import { aimCamera, type CameraName } from './cameras.ts';
import { drawUntilReady } from './contender.ts';
import type { Gpu } from './gpu.ts';
import { type Likeness, measureLikeness } from './likeness.ts';
import type { RowJob } from './measure-row.ts';
import { createMuster } from './muster.ts';
import { loadStage, pictureName } from './stage.ts';

export type ReferenceJob = Pick<RowJob, 'path' | 'settings'>;

/** For each camera: Muster's picture against the same instant at full detail. */
export async function compareWithReference(
  gpu: Gpu,
  { path, settings }: ReferenceJob,
): Promise<(Likeness & { camera: CameraName })[]> {
  const stage = await loadStage(path);
  const muster = await createMuster(gpu, stage, settings);

  async function photograph(view: DebugView): Promise<Pixels> {
    muster.renderer.setDebugView(view);
    await drawUntilReady(gpu, muster, stage.time);
    return readPixels(gpu.device, gpu.target);
  }

  const results = [];
  for (const camera of settings.cameras) {
    await muster.look(aimCamera(camera, stage, settings.size).viewpoint);
    const own = {
      picture: await photograph({}),
      mask: await photograph({ colors: 'mask' }),
    };
    const reference = {
      picture: await photograph({ lod: 0 }),
      mask: await photograph({ lod: 0, colors: 'mask' }),
    };
    await writePng(join(settings.out, pictureName(stage, camera, 'reference')), reference.picture);
    await writePng(join(settings.out, pictureName(stage, camera, 'reference-mask')), reference.mask);
    await writePng(join(settings.out, pictureName(stage, camera, 'muster-mask')), own.mask);
    results.push({ camera, ...measureLikeness(own, reference) });
  }
  return results;
}
