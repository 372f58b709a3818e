import { PORTCULLIS_SIZE } from '@muster/art';
import { type Behaviour, type Crowd, type RaisedWall, raiseWall } from '@muster/crowd';
import {
  type Asset,
  Elevation,
  ModelRenderer,
  Motion,
  NO_ENTITY,
  type Tick,
  TICKS_PER_SECOND,
  Transform,
} from '@muster/shared';
import { FRONT_GATE } from './castle.ts';

/** Metres. Its spikes then clear the tallest plume. */
const LIFT = 3.4;
/** Metres per second, and per second squared. */
const WINCH_SPEED = 0.85;
const FALL = 4;
/** The ticks of each round at which it drops, starts to rise and is up again. */
const DROPS = 55 * TICKS_PER_SECOND;
const RISES = 71 * TICKS_PER_SECOND;
const ROUND = RISES + (LIFT / WINCH_SPEED) * TICKS_PER_SECOND;

/** The front gate shuts now and then, and the crowd goes round by the others. */
export class Portcullis implements Behaviour {
  readonly name = 'portcullis';
  #entity = NO_ENTITY;
  #wall: RaisedWall | undefined;
  #ticks = 0;

  populate({ world }: Crowd, asset: Asset): void {
    this.#entity = world.spawn();
    world.add(this.#entity, Transform, FRONT_GATE);
    world.add(this.#entity, Motion);
    world.add(this.#entity, Elevation, { height: LIFT });
    world.add(this.#entity, ModelRenderer, { asset: asset.index });
  }

  onTick(crowd: Crowd, { time: since }: Tick): void {
    this.#ticks++;
    if (this.#ticks === DROPS) {
      const { width, depth } = PORTCULLIS_SIZE;
      this.#wall = raiseWall(crowd, { ...FRONT_GATE, halfWidth: width / 2, halfDepth: depth / 2, radius: 0 });
      crowd.world.add(this.#entity, Elevation, { height: LIFT, gravity: FALL, since });
    } else if (this.#ticks === RISES) {
      crowd.world.add(this.#entity, Elevation, { climb: WINCH_SPEED, since });
    } else if (this.#ticks >= ROUND) {
      this.#wall?.remove();
      crowd.world.add(this.#entity, Elevation, { height: LIFT, since });
      this.#ticks = 0;
    }
  }
}
