import { tuneGarbageCollector } from '@muster/host';
import { stepArena, StreamEncoder } from '@muster/net-server';
import { DEFAULT_BUDGET, TICKS_PER_SECOND } from '@muster/shared';
import { serveJob } from '../../fresh-process.ts';
import { type Census, meanOf, takeCensus } from '../census.ts';
import { CENSUS_TICKS, type Figures } from '../figures.ts';
import { buildArena, nextTickOf, type SceneOptions, warmUp } from '../steady-scene.ts';
import { timeTicks } from '../tick-timer.ts';
import { Wanderers } from '../wanderers.ts';

export interface MusterJob extends SceneOptions {
  readonly seconds: number;
  /** Each has the default budget, and looks at the whole level from its centre. */
  readonly clients: number;
  readonly players: number;
}

/** Seconds for a client's join to be over. */
const SETTLING = 15;

await serveJob(async (job: MusterJob): Promise<Figures> => {
  // As `muster serve` does.
  tuneGarbageCollector();
  const arena = await buildArena(job);
  const { crowd } = arena;
  const warmUpSeconds = warmUp(crowd) + SETTLING;
  const encoder =
    job.clients > 0
      ? new StreamEncoder(crowd.world, crowd.level.size, crowd.assets, crowd.effects)
      : undefined;
  for (let client = 0; client < job.clients; client++) {
    encoder?.addViewer({ view: { x: 0, z: 0 }, budget: DEFAULT_BUDGET });
  }

  let bytes = 0;
  const count = (_viewer: unknown, packet: Uint8Array): void => void (bytes += packet.length);
  let wanderers: Wanderers | undefined;
  function step(): void {
    wanderers?.move();
    stepArena(arena, nextTickOf(crowd));
    encoder?.encode(crowd.tick, count);
  }
  const run = (seconds: number) => timeTicks(seconds * TICKS_PER_SECOND, step, () => {});
  await run(SETTLING);
  // In the same process, since two differ by as much as the players cost.
  const unplayed = job.players > 0 ? await run(job.seconds) : undefined;
  if (unplayed) {
    wanderers = new Wanderers(arena, job.players);
    await run(SETTLING);
  }

  bytes = 0;
  const censuses: Census[] = [];
  const cost = await timeTicks(job.seconds * TICKS_PER_SECOND, step, (tick) => {
    if (tick % CENSUS_TICKS === 0) censuses.push(takeCensus(crowd));
  });
  const { moving, overlapping, waiting } = meanOf(censuses);
  const areaEach = crowd.level.size ** 2 / crowd.population;
  return {
    ...cost,
    bytesPerSecond: bytes / job.seconds,
    areaEach,
    moving,
    overlapping,
    waiting,
    warmUpSeconds,
    addedMs: unplayed && Number((cost.ms - unplayed.ms).toFixed(2)),
    playersMoving: wanderers && Number(wanderers.moving.toFixed(3)),
  };
});
