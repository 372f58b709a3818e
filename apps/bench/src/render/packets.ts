import { Animator, CHANGE, Motion, Random, Transform, type World } from '@muster/shared';

/** Every row changes its course and its clip, and one in this many its other fields too. */
const WHOLE_EVERY = 5;

/** Returns a function that changes `count` rows as a packet would, each time others, and moves nobody. */
export function createPacketSource(world: World, count: number): (time: number) => void {
  const streamed = world.maskOf(Motion);
  const rows = Int32Array.from(world.masks.keys()).filter((row) => world.masks[row] & streamed);
  const random = new Random(2);
  const transform = world.columns(Transform);
  const motion = world.columns(Motion);
  const tracks = Object.entries(world.columns(Animator)).flatMap(([name, column]) =>
    name.startsWith('queued') ? [] : [column],
  );

  return (time) => {
    for (let taken = 0; taken < Math.min(count, rows.length); taken++) {
      const pick = Math.floor(random.between(taken, rows.length));
      const row = rows[pick];
      rows[pick] = rows[taken];
      rows[taken] = row;
      const elapsed = time - motion.since[row];
      transform.x[row] += motion.vx[row] * elapsed;
      transform.z[row] += motion.vz[row] * elapsed;
      motion.since[row] = time;
      // The decoder has just written these, so they are in the cache.
      for (const column of tracks) column[row] += 0;
      world.touch(row, taken % WHOLE_EVERY === 0 ? CHANGE.everything : CHANGE.placement | CHANGE.animation);
    }
  };
}
