import { type Crowd, spawnCharacter } from '@muster/crowd';
import { type Asset, clamp, TICKS_PER_SECOND } from '@muster/shared';
import { TEAM_COLORS } from '../teams.ts';
import { Routine } from './routine.ts';

/** How many places a newcomer tries before it settles for one that someone has taken. */
const PATIENCE = 20;

/** Deals the characters among the kinds in turn. */
export function populate(crowd: Crowd, kinds: readonly Asset[], population: number): void {
  const { random, level, obstacles } = crowd;
  const taken = new Set<string>();
  // The sum of two draws is likelier near the middle, where the square is.
  const draw = (): number => Math.round(((random.next() + random.next() - 1) * level.size) / 2);

  for (let placed = 0, tries = 0; placed < population; tries++) {
    const asset = kinds[placed % kinds.length];
    const radius = clamp(asset.footprint, 0.3, 0.6);
    const [x, z] = [draw(), draw()];
    if (!obstacles.isClear(x, z, radius + 0.1) || (taken.has(`${x},${z}`) && tries < PATIENCE)) continue;
    taken.add(`${x},${z}`);
    const entity = spawnCharacter(crowd, {
      asset,
      x: x + random.between(-0.05, 0.05),
      z: z + random.between(-0.05, 0.05),
      yaw: random.between(-Math.PI, Math.PI),
      tint: random.pick(TEAM_COLORS),
      radius,
    });
    crowd.world.add(entity, Routine, { nextChoice: Math.floor(random.between(0, 2 * TICKS_PER_SECOND)) });
    placed++;
    tries = 0;
  }
}
