import type { Crowd } from '@muster/crowd';
import type { Replica } from '@muster/net-client';
import type { SceneName } from '@muster/server';
import { Animator, DEFAULT_BUDGET, TICKS_PER_SECOND } from '@muster/shared';
import { StreamRun } from '../net/stream-run.ts';
import { buildScene, type SceneOptions, stepScene } from '../sim/steady-scene.ts';

/** How many rows of a client's world one packet changes. */
export interface StreamRate {
  readonly scene: SceneName;
  readonly crowd: number;
  /** The characters that the client had at the end. */
  readonly held: number;
  readonly meanRows: number;
  readonly mostRows: number;
}

/**
 * Simulated seconds. Everyone has crossed town or met the enemy before the client joins. The join is over, and
 * errors have built up again, before the count starts.
 */
const SECONDS = { alone: 80, settling: 15, measured: 5 };

export async function measureSceneStream(options: SceneOptions): Promise<StreamRate> {
  const { held, meanRows, mostRows } = followStream(await buildScene(options));
  return { scene: options.scene, crowd: options.crowd, held, meanRows, mostRows };
}

/** Runs a new scene, for one client at the centre, with the default budget and all of the level in view. */
export function followStream(crowd: Crowd): Omit<StreamRate, 'scene' | 'crowd'> & { replica: Replica } {
  for (let tick = 0; tick < SECONDS.alone * TICKS_PER_SECOND; tick++) stepScene(crowd);
  const stream = new StreamRun(crowd, { clients: 1, budget: DEFAULT_BUDGET, viewRadius: Infinity });
  const replica = stream.createReplica();
  const { world } = replica;
  const counts: number[] = [];
  for (let tick = -SECONDS.settling * TICKS_PER_SECOND; tick < SECONDS.measured * TICKS_PER_SECOND; tick++) {
    stream.encode(stepScene(crowd));
    const before = world.revisions.slice();
    replica.apply(stream.packets.pop()!);
    if (tick >= 0)
      counts.push(world.revisions.filter((revision, row) => revision !== (before[row] ?? 0)).length);
  }
  const meanRows = Math.round(counts.reduce((sum, each) => sum + each) / counts.length);
  return { replica, held: world.count(Animator), meanRows, mostRows: Math.max(...counts) };
}
