import { stepCrowd } from '@muster/crowd';
import { type Tick, TICK_SECONDS } from '@muster/shared';
import type { Arena } from './arena.ts';
import { tellRules } from './game-code.ts';
import { placePlayer } from './player.ts';
import { placeBodies, recordPoses } from './presence.ts';
import { reportPlayersTouches } from './touches.ts';

/** One tick, once the players have taken their steps. */
export function stepArena(arena: Arena, tick: Tick): void {
  for (const player of arena.players) if (player.state.y < arena.fallLimit) placePlayer(arena, player);
  placeBodies(arena);
  stepCrowd(arena.crowd, tick);
  arena.sightings.record(arena.players);
  arena.physics.step(TICK_SECONDS);
  arena.props.afterStep(arena);
  reportPlayersTouches(arena);
  tellRules(arena, 'onTick', tick);
  recordPoses(arena, tick);
}
