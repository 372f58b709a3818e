import {
  type ClipRole,
  type ColumnsOf,
  Elevation,
  heightAboveGround,
  NO_CLIP,
  type Row,
  TICKS_PER_SECOND,
} from '@muster/shared';
import { GRAVITY } from './agent.ts';
import { checkCharacter, type Crowd } from './crowd.ts';

/** Metres per second. */
const MAX_KNOCK = 50;

/** What `perform` takes. */
export interface PerformOptions {
  /** Stays on the clip's last frame, as after a fall, until `resume` or another `perform`. Default false. */
  readonly hold?: boolean;
}

/**
 * Halts, plays a clip once and travels along its root motion, then carries on with its orders. `clip` is a role
 * or a clip's name. It cuts short any clip that is playing, but waits for the end of a link.
 */
export function perform(
  crowd: Crowd,
  row: Row,
  clip: ClipRole | (string & {}),
  options?: PerformOptions,
): void {
  checkCharacter(crowd, row);
  const { name, roles, clips } = crowd.assets[crowd.models.asset[row]];
  const index = Object.hasOwn(roles, clip)
    ? roles[clip as ClipRole]!
    : clips.findIndex((each) => each.name === clip);
  if (index === NO_CLIP) throw new Error(`"${name}" was not baked with a role or a clip "${clip}"`);
  const { agents } = crowd;
  agents.nextAction[row] = index;
  agents.holdsAction[row] = Number(options?.hold === true);
  agents.isSteady[row] = 0;
}

/** Lets a held clip end. */
export function resume(crowd: Crowd, row: Row): void {
  checkCharacter(crowd, row);
  crowd.agents.holdsAction[row] = 0;
}

/**
 * Throws a character through the air, at metres per second along the ground and upwards. Walls still stop it.
 * One who is crossing a link holds on.
 */
export function knockBack(crowd: Crowd, row: Row, vx: number, vz: number, climb: number): void {
  if (!(Math.hypot(vx, vz) <= MAX_KNOCK && climb >= 0 && climb <= MAX_KNOCK)) {
    throw new RangeError(`A knock-back goes up, and at most ${MAX_KNOCK} m/s, not ${vx}, ${vz} and ${climb}`);
  }
  checkCharacter(crowd, row);
  const { world, agents, tick } = crowd;
  if (agents.isCrossing[row] === 1) return;
  const elevation = world.columns(Elevation);
  // By the ticks that it has flown and not by the room's time, which a stall would change.
  const flown = flightTicksOf(elevation, row) - agents.airTicks[row];
  const height =
    agents.airTicks[row] > 0
      ? heightAboveGround(elevation, row, elevation.since[row] + flown / TICKS_PER_SECOND)
      : 0;
  elevation.height[row] = height;
  elevation.climb[row] = climb;
  elevation.gravity[row] = GRAVITY;
  elevation.since[row] = tick.time;
  agents.airTicks[row] = flightTicksOf(elevation, row);
  agents.shoveX[row] = vx;
  agents.shoveZ[row] = vz;
  agents.isShoved[row] = 1;
  agents.isSteady[row] = 0;
}

function flightTicksOf({ height, climb }: ColumnsOf<typeof Elevation>, row: number): number {
  const seconds = (climb[row] + Math.sqrt(climb[row] ** 2 + 2 * GRAVITY * height[row])) / GRAVITY;
  return Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}
