import { readFile } from 'node:fs/promises';
import { deserialize } from 'node:v8';
import { TICKS_PER_SECOND } from '@muster/shared';
import { init } from 'recast-navigation';
import { serveJob } from '../../fresh-process.ts';
import { type Census, meanOf } from '../census.ts';
import { DetourPeer } from '../detour/peer.ts';
import type { Recording } from '../detour/recording.ts';
import { CENSUS_TICKS, type Figures } from '../figures.ts';
import { timeTicks } from '../tick-timer.ts';

export interface DetourJob {
  /** The file of a `record` job. */
  readonly input: string;
  readonly seconds: number;
}

/** Seconds for its agents to get up to speed, and find their own distances. */
const SETTLING = 5;

await serveJob(async ({ input, seconds }: DetourJob): Promise<Figures> => {
  const recording = deserialize(await readFile(input)) as Recording;
  await init();
  const peer = new DetourPeer(recording);
  const update = (): void => peer.update();
  await timeTicks(SETTLING * TICKS_PER_SECOND, update, () => peer.giveGoals());

  const censuses: Census[] = [];
  const cost = await timeTicks(seconds * TICKS_PER_SECOND, update, (tick) => {
    peer.giveGoals();
    if (tick % CENSUS_TICKS === 0) censuses.push(peer.takeCensus());
  });
  const { moving, overlapping, waiting } = meanOf(censuses);
  const areaEach = recording.level.size ** 2 / recording.walkers.length;
  return { ...cost, bytesPerSecond: 0, areaEach, moving, overlapping, waiting, warmUpSeconds: SETTLING };
});
