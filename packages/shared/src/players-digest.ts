import type { PlayerFacts } from './protocol.ts';
import { scramble } from './random.ts';

const FIELDS = [
  'tint',
  'x',
  'y',
  'z',
  'yaw',
  'crouched',
  'clip',
  'phase',
  'rate',
  'loop',
  'plays',
  'fade',
] as const;

const single = new Float32Array(1);
const bits = new Int32Array(single.buffer);

/** A hash of the players in a room's state. It is the same in any order, and on either side of the wire. */
export function digestPlayers(players: Iterable<[string, Omit<PlayerFacts, 'mover'>]>): number {
  let digest = 0;
  for (const [id, facts] of players) {
    let hash = scramble(Number(id));
    for (const field of FIELDS) {
      // The wire's whole numbers have no -0.
      single[0] = facts[field] || 0;
      hash = scramble(hash ^ bits[0]);
    }
    for (let at = 0; at < facts.name.length; at++) hash = scramble(hash ^ facts.name.charCodeAt(at));
    digest = (digest + hash) | 0;
  }
  return digest;
}
