import { join } from 'node:path';
import { readPixels, writePng } from '@muster/testing';
import { aimCamera, type CameraName } from './cameras.ts';
import { type Contender, type Counts, drawUntilReady } from './contender.ts';
import type { Gpu } from './gpu.ts';
import type { Likeness } from './likeness.ts';
import { createMuster, createPlain } from './muster.ts';
import type { Settings, StageName } from './options.ts';
import { createPacketSource } from './packets.ts';
import { PassTimer } from './pass-timer.ts';
import { loadStage, pictureName, type Stage } from './stage.ts';
import { createClonedCast } from './three/clones.ts';
import { createInstancedCast } from './three/instanced.ts';
import { createSet } from './three/set.ts';
import { type FrameTimes, timeFrames } from './time-frames.ts';

const CONTENDERS = {
  muster: createMuster,
  plain: createPlain,
  three: async (gpu, stage, settings) => createSet(gpu, stage, settings, await createInstancedCast(stage)),
  'three-clones': async (gpu, stage, settings) =>
    createSet(gpu, stage, settings, await createClonedCast(stage)),
} satisfies Record<string, (gpu: Gpu, stage: Stage, settings: Settings) => Promise<Contender>>;

export interface RowJob {
  readonly name: keyof typeof CONTENDERS;
  /** The stage's file. */
  readonly path: string;
  /** The rows that a packet changes. */
  readonly changes: number;
  readonly settings: Settings;
}

export interface RenderRow extends FrameTimes, Counts, Partial<Likeness> {
  readonly name: RowJob['name'];
  readonly scene: StageName;
  readonly crowd: number;
  readonly camera: CameraName;
  readonly inView: number;
  readonly changes: number;
  /** The path of the last frame. */
  readonly picture: string;
  /** `ms` over Muster's. */
  readonly timeRatio?: number;
  /** `mainMs` over Muster's whole frame, as if the peer's shadows were free. */
  readonly mainRatio?: number;
}

/** A row for each camera. */
export async function measureRow(gpu: Gpu, { name, path, changes, settings }: RowJob): Promise<RenderRow[]> {
  const stage = await loadStage(path);
  const { scene, crowd, world, time } = stage;
  const timer = new PassTimer(gpu.device);
  const contender = await CONTENDERS[name](gpu, stage, settings);
  const rig = { gpu, timer, contender, time, applyPacket: createPacketSource(world, changes) };
  const rows: RenderRow[] = [];
  for (const camera of settings.cameras) {
    const shot = aimCamera(camera, stage, settings.size);
    await contender.look(shot.viewpoint);
    if (rows.length === 0 || !contender.isReady()) await drawUntilReady(gpu, contender, time);
    const times = await timeFrames(rig, settings.frames);
    const picture = join(settings.out, pictureName(stage, camera, name));
    await writePng(picture, await readPixels(gpu.device, gpu.target));
    const inView = Number(shot.inView.toFixed(3));
    rows.push({ name, scene, crowd, camera, inView, changes, ...times, ...contender.count(), picture });
  }
  return rows;
}
