import { PORTCULLIS_SIZE } from '@muster/art';
import {
  type Asset,
  Elevation,
  type Entity,
  groundHeightAt,
  ModelRenderer,
  Motion,
  NO_ENTITY,
  rowOf,
  type Tick,
  TICKS_PER_SECOND,
  Transform,
} from 'muster';
import { heightAboveGround } from 'muster/client';
import { type Behaviour, type Crowd, type Prop, type RaisedWall, raiseWall, type Rule } from 'muster/server';
import { rotationOfYaw } from '../maths.ts';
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

interface SavedPortcullis {
  readonly entity: Entity;
  readonly ticks: number;
}

/** The front gate shuts now and then, and the crowd goes round by the others. */
export class Portcullis implements Behaviour {
  readonly name = 'portcullis';
  #entity = NO_ENTITY;
  #wall: RaisedWall | undefined;
  #ticks = 0;
  #barrier: Prop | undefined;

  /** It stops players and props while it is too low to walk under. */
  readonly rule: Rule = {
    name: this.name,
    onStart: ({ crowd, props }) => {
      const { x, z, yaw } = FRONT_GATE;
      const { width, height, depth } = PORTCULLIS_SIZE;
      this.#barrier = props.spawn({
        shape: { kind: 'box', halfSize: { x: width / 2, y: height / 2, z: depth / 2 } },
        position: { x, y: groundHeightAt(crowd.level.terrain, x, z) + height / 2, z },
        rotation: rotationOfYaw(yaw),
        mobility: 'stationary',
        enabled: false,
      });
    },
    save: () => this.#barrier!.id,
    restore: ({ props }, id: number) => {
      this.#barrier = props.withId(id);
    },
    onTick: ({ crowd, mover }, { time }) => {
      const gap = heightAboveGround(crowd.world.columns(Elevation), rowOf(this.#entity), time);
      this.#barrier!.body.enabled = gap < mover.settings.height;
    },
  };

  populate({ world }: Crowd, asset: Asset): void {
    this.#entity = world.spawn();
    world.add(this.#entity, Transform, FRONT_GATE);
    world.add(this.#entity, Motion);
    world.add(this.#entity, Elevation, { height: LIFT });
    world.add(this.#entity, ModelRenderer, { asset: asset.index });
  }

  save(): SavedPortcullis {
    return { entity: this.#entity, ticks: this.#ticks };
  }

  restore(crowd: Crowd, { entity, ticks }: SavedPortcullis): void {
    this.#entity = entity;
    this.#ticks = ticks;
    if (ticks >= DROPS) this.#shut(crowd);
  }

  onTick(crowd: Crowd, { time: since }: Tick): void {
    this.#ticks++;
    if (this.#ticks === DROPS) {
      this.#shut(crowd);
      crowd.world.add(this.#entity, Elevation, { height: LIFT, gravity: FALL, since });
    } else if (this.#ticks === RISES) {
      crowd.world.add(this.#entity, Elevation, { climb: WINCH_SPEED, since });
    } else if (this.#ticks >= ROUND) {
      this.#wall?.remove();
      crowd.world.add(this.#entity, Elevation, { height: LIFT, since });
      this.#ticks = 0;
    }
  }

  #shut(crowd: Crowd): void {
    const { width, depth } = PORTCULLIS_SIZE;
    this.#wall = raiseWall(crowd, { ...FRONT_GATE, halfWidth: width / 2, halfDepth: depth / 2, radius: 0 });
  }
}
