import type { Plan, PlannedLod } from '../scene/plan.ts';
import { IMPOSTOR, IndexedDraw } from '../shaders/layouts.ts';
import type { PassTimes } from './pass-timer.ts';

/** What the latest frames drew. */
export interface RenderStats {
  /** Of the last frame, in every pass. */
  drawCalls: number;
  /** Of the objects in view. Like the next three, it comes from the GPU and lags by a few frames. */
  triangles: number;
  /** In all of the cascades. */
  shadowTriangles: number;
  visibleInstances: number;
  /** Among `visibleInstances`. */
  impostors: number;
  /** Of the last frame. They are not among `triangles`. */
  groundTriangles: number;
  /** How many live effects the last frame had in view. */
  effects: number;
  /** Poses that later frames have yet to draw into impostors' atlases. Until then, meshes stand in. */
  impostorPosesLeft: number;
  /** Each cascade's far depth in the last frame, in metres. */
  cascadeEnds: readonly number[];
  /** Null unless the debug view asks for `timePasses` and the device can. It lags too. */
  gpuMs: PassTimes | null;
}

export function createStats(cascadeEnds: readonly number[]): RenderStats {
  return {
    drawCalls: 0,
    triangles: 0,
    shadowTriangles: 0,
    visibleInstances: 0,
    impostors: 0,
    groundTriangles: 0,
    effects: 0,
    impostorPosesLeft: 0,
    cascadeEnds,
    gpuMs: null,
  };
}

/** `commands` are those of `plan`, after culling. */
export function countDrawn(stats: RenderStats, commands: Uint32Array, plan: Plan): void {
  stats.triangles = stats.shadowTriangles = stats.visibleInstances = stats.impostors = 0;
  for (const { lods, casters } of plan.batches) {
    for (const lod of lods) {
      stats.triangles += trianglesIn(commands, lod);
      stats.visibleInstances += instancesIn(commands, lod);
      if (lod.level === IMPOSTOR) stats.impostors += instancesIn(commands, lod);
    }
    for (const lod of casters) stats.shadowTriangles += trianglesIn(commands, lod);
  }
}

function instancesIn(commands: Uint32Array, { draws }: PlannedLod): number {
  return draws.length > 0 ? commands[draws[0].command + IndexedDraw.at.instanceCount] : 0;
}

function trianglesIn(commands: Uint32Array, lod: PlannedLod): number {
  let each = 0;
  for (const { section } of lod.draws) each += lod.level === IMPOSTOR ? 2 : section.indexCount / 3;
  return each * instancesIn(commands, lod);
}
