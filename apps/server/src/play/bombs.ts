import { BOMB_RADIUS } from '@muster/art';
import {
  type Asset,
  createHit,
  fieldWeightAt,
  INTERPOLATION_SECONDS,
  type PhysicsField as Field,
  type Point3,
  type Row,
  TICKS_PER_SECOND,
} from 'muster';
import {
  type Arena,
  feetHeightOf,
  type Player,
  type Prop,
  type PropOptions,
  type Rule,
  startEffect,
} from 'muster/server';
import { clamp, rotated } from '../maths.ts';
import { FUSE, placeOfEffect } from './effects.ts';
import type { Hurt } from './hurt.ts';

export const FUSE_SECONDS = 2;
/** How many may burn at once. A throw past either is empty-handed. */
export const MOST_BOMBS = { each: 2, inAll: 64 };
/** Metres: above the feet, and to the left and ahead of them. */
const HAND = { height: 1.45, left: 0.2, ahead: 0.7 };
/** Metres per second, radians above the camera's aim, and the steepest throw either way. */
const THROW = { speed: 8.5, lob: 0.75, steepest: 1.3 };
/** Radians per second. */
const TUMBLE = 7;
/** At its centre: a strain, metres per second, and points of health. Each falls off to nothing at its reach. */
const BLAST = { strain: 100, speed: 12, damage: 130 };
/** Metres. It reaches the street from the yard's first stack, and leaves the second in its anchor field. */
const REACH = { prop: 6, pawn: 8 };
const FIELDS_A_BLAST = 3;
/** Metres under the bomb from which the force comes, so that it lifts what lies on the ground. */
const UNDERCUT = 0.7;
const FLASH_SIZE = 0.7;
const FUSE_TIP = { x: 0, y: BOMB_RADIUS * 1.6, z: 0 };
/** Clients draw props this many ticks after effects. */
const DRAWN_LATER = Math.round(INTERPOLATION_SECONDS * TICKS_PER_SECOND);

interface Bomb {
  readonly prop: Prop;
  /** None after a restore. */
  readonly owner?: Player;
  ticksLeft: number;
  /** Where its fuse was at the last few ticks, oldest first. */
  readonly trail: Point3[];
}

interface SavedBombs {
  readonly burning: readonly { readonly id: number; readonly ticksLeft: number }[];
  readonly flashes: readonly Point3[];
}

const hit = createHit();

/** A throw lobs a bomb along the camera's aim. It bursts when its fuse is spent, wherever it is. */
export class Bombs implements Rule {
  readonly name = 'bombs';
  readonly #asset: Asset;
  readonly #hurt: Hurt;
  readonly #burning = new Set<Bomb>();
  /** Where the bomb was, by its force field. */
  readonly #blasts = new WeakMap<Field, Point3>();

  /** Their fields act in the next tick, and the flash waits for that. */
  readonly #flashes: Point3[] = [];

  constructor(asset: Asset, hurt: Hurt) {
    this.#asset = asset;
    this.#hurt = hurt;
  }

  save(): SavedBombs {
    const burning = [...this.#burning].map(({ prop: { id }, ticksLeft }) => ({ id, ticksLeft }));
    return { burning, flashes: this.#flashes };
  }

  restore({ props, physics }: Arena, { burning, flashes }: SavedBombs): void {
    for (const { id, ticksLeft } of burning) {
      const prop = props.withId(id);
      if (prop) this.#burning.add({ prop, ticksLeft, trail: [] });
    }
    this.#flashes.push(...flashes);
    for (const field of physics.fields) {
      const source = flashes.find(({ x, z }) => x === field.position.x && z === field.position.z);
      if (source && field.channels?.includes('pawn')) this.#blasts.set(field, source);
    }
  }

  onAction(arena: Arena, owner: Player, action: string): void {
    if (action !== 'throw' || this.#burning.size >= MOST_BOMBS.inAll) return;
    if ([...this.#burning].filter((bomb) => bomb.owner === owner).length >= MOST_BOMBS.each) return;
    const options = { ...launch(arena, owner), look: { asset: this.#asset.index } };
    if (!arena.props.hasRoomFor(options)) return;
    const prop = arena.props.spawn(options);
    this.#burning.add({ prop, owner, ticksLeft: FUSE_SECONDS * TICKS_PER_SECOND, trail: [] });
  }

  onTick(arena: Arena): void {
    for (const position of this.#flashes.splice(0)) {
      startEffect(arena.crowd, 'blast', { ...placeOfEffect(arena.crowd, position), size: FLASH_SIZE });
    }
    for (const bomb of this.#burning) {
      if (bomb.prop.body.isRemoved) this.#burning.delete(bomb);
      else if (--bomb.ticksLeft <= 0 && arena.props.roomForFields >= FIELDS_A_BLAST) this.#burst(arena, bomb);
      else burn(arena, bomb);
    }
  }

  /** A wall does not keep the force off, but it keeps the harm. */
  onKnockBack({ crowd, physics }: Arena, row: Row, field: Field): void {
    const source = this.#blasts.get(field);
    if (!source) return;
    const chest = { x: crowd.transforms.x[row], y: feetHeightOf(crowd, row) + 1, z: crowd.transforms.z[row] };
    const delta = { x: chest.x - source.x, y: chest.y - source.y, z: chest.z - source.z };
    const isSheltered = physics.castRay(source, delta, 'camera', hit);
    this.#hurt(crowd, row, isSheltered ? 0 : BLAST.damage * fieldWeightAt(field, chest), source);
  }

  #burst({ props }: Arena, bomb: Bomb): void {
    const position = { ...bomb.prop.body.position };
    const within = (channel: keyof typeof REACH) =>
      ({
        shape: { kind: 'sphere', radius: REACH[channel] },
        falloff: 'linear',
        channels: [channel],
      }) as const;
    const force = {
      kind: 'force',
      position: { ...position, y: position.y - UNDERCUT },
      strength: BLAST.speed,
      ignoreMass: true,
    } as const;
    this.#burning.delete(bomb);
    this.#flashes.push(position);
    props.remove(bomb.prop);
    props.addField({ ...within('prop'), kind: 'strain', position, strength: BLAST.strain });
    props.addField({ ...within('prop'), ...force });
    this.#blasts.set(props.addField({ ...within('pawn'), ...force }), position);
  }
}

/** From the hand, or from as near to it as a wall allows. */
function launch({ physics }: Arena, { state, input, body }: Player): PropOptions {
  const [aheadX, aheadZ] = [-Math.sin(input.yaw), -Math.cos(input.yaw)];
  const from = { x: state.x, y: state.y + HAND.height * (state.crouched ? 0.65 : 1), z: state.z };
  const reach = {
    x: aheadX * HAND.ahead + aheadZ * HAND.left,
    y: 0,
    z: aheadZ * HAND.ahead - aheadX * HAND.left,
  };
  const share = physics.sweepSphere(from, reach, BOMB_RADIUS, 'prop', hit, body) ? hit.fraction : 1;
  const rise = clamp(input.pitch + THROW.lob, -THROW.steepest, THROW.steepest);
  const level = Math.cos(rise) * THROW.speed;
  return {
    shape: { kind: 'sphere', radius: BOMB_RADIUS },
    position: { x: from.x + reach.x * share, y: from.y, z: from.z + reach.z * share },
    velocity: { x: aheadX * level + state.vx, y: Math.sin(rise) * THROW.speed, z: aheadZ * level + state.vz },
    angularVelocity: { x: aheadZ * TUMBLE, y: 0, z: -aheadX * TUMBLE },
    mass: 3,
    friction: 1.2,
    restitution: 0.2,
    angularDamping: 12,
    continuous: true,
    responses: { pawn: 'ignore' },
    avoided: false,
  };
}

function burn({ crowd }: Arena, { prop, trail }: Bomb): void {
  const { position, rotation } = prop.body;
  const tip = rotated(FUSE_TIP, rotation);
  trail.push({ x: position.x + tip.x, y: position.y + tip.y, z: position.z + tip.z });
  if (trail.length <= DRAWN_LATER) return;
  startEffect(crowd, FUSE.name, placeOfEffect(crowd, trail.shift()!));
}
