import { CART_SIZE } from '@muster/art';
import {
  type Asset,
  Elevation,
  groundHeightAt,
  ModelRenderer,
  Motion,
  rowOf,
  TICK_SECONDS,
  Transform,
} from 'muster';
import {
  type Arena,
  type Behaviour,
  type Crowd,
  MovingObstacle,
  type Prop,
  type Rule,
  startEffect,
} from 'muster/server';
import { clamp, flatLength, TAU, wrapAngle } from '../maths.ts';
import { TEAM_COLORS } from '../teams.ts';
import type { Plot, Quarter } from './plan.ts';

/** One quarter in this many has a cart, and the castle has two. */
const QUARTERS_A_CART = 8;
/** Metres from the middle of the street, so that two carts pass each other. */
const KERB = 2;
/** Metres per second. */
const SPEED = 1.6;
/** Metres. */
const TURNING_RADIUS = 3.5;
const LOOK_AHEAD = 4;
/** Its wheels raise dust by turns, this many ticks apart. */
const DUST_TICKS = 5;
/** Metres from a player within which a cart is solid. Every client is sent a prop that moves, so the rest are not. */
const SOLID_RANGE = 10;
/** The way along each side of a plot, in turn. Each side lies to the right of its way. */
const WAYS = [
  { x: 0, z: 1 },
  { x: 1, z: 0 },
  { x: 0, z: -1 },
  { x: -1, z: 0 },
];

interface Cart {
  readonly row: number;
  readonly plot: Plot;
  side: number;
  collider?: Prop;
}

/** Carts that go round and round the streets of a quarter. */
export class Carts implements Behaviour {
  readonly name = 'carts';
  #carts: Cart[] = [];
  readonly rule: Rule = {
    name: this.name,
    save: () => this.#carts.map(({ collider }) => collider?.id),
    restore: ({ props }, ids: readonly (number | null)[]) => {
      for (const [index, cart] of this.#carts.entries()) cart.collider = props.withId(ids[index]);
    },
    onTick: (arena) => {
      for (const cart of this.#carts) placeCollider(arena, cart);
    },
  };

  populate(crowd: Crowd, asset: Asset, quarters: readonly Quarter[]): void {
    for (const [index, quarter] of quarters.entries()) {
      const sides = quarter.kind === 'castle' ? [1, 3] : index % QUARTERS_A_CART === 7 ? [index % 3] : [];
      for (const side of sides) this.#carts.push(spawnCart(crowd, asset, quarter, side));
    }
  }

  save(): Cart[] {
    return this.#carts.map(({ row, plot: { x, z, width, depth }, side }) => ({
      row,
      plot: { x, z, width, depth },
      side,
    }));
  }

  restore(_crowd: Crowd, carts: Cart[]): void {
    this.#carts = carts;
  }

  onTick(crowd: Crowd): void {
    for (const cart of this.#carts) {
      drive(crowd, cart);
      const turn = (crowd.tick.index + cart.row) % (DUST_TICKS * 2);
      if (turn % DUST_TICKS === 0) raiseDust(crowd, cart.row, turn === 0 ? 1 : -1);
    }
  }
}

function spawnCart({ world, random }: Crowd, asset: Asset, plot: Plot, side: number): Cart {
  const way = WAYS[side];
  const entity = world.spawn();
  world.add(entity, Transform, {
    x: plot.x - way.z * (plot.width / 2 - KERB),
    z: plot.z + way.x * (plot.depth / 2 - KERB),
    yaw: wrapAngle((side * TAU) / 4),
  });
  world.add(entity, Motion);
  world.add(entity, Elevation);
  world.add(entity, MovingObstacle, { radius: CART_SIZE.radius });
  world.add(entity, ModelRenderer, { asset: asset.index, tint: random.pick(TEAM_COLORS) });
  return { row: rowOf(entity), plot, side };
}

function placeCollider({ crowd, players, props }: Arena, cart: Cart): void {
  const x = crowd.transforms.x[cart.row];
  const z = crowd.transforms.z[cart.row];
  let isMet = false;
  for (const { state } of players) isMet ||= flatLength(state.x - x, state.z - z) < SOLID_RANGE;
  if (isMet) {
    const halfHeight = CART_SIZE.height / 2;
    const position = { x, y: groundHeightAt(crowd.level.terrain, x, z) + halfHeight, z };
    const shape = { kind: 'cylinder', radius: CART_SIZE.radius * 0.8, halfHeight } as const;
    cart.collider ??= props.spawn({ shape, position, simulated: false, avoided: false });
    cart.collider.body.moveTo(position);
  } else if (cart.collider) {
    props.remove(cart.collider);
    cart.collider = undefined;
  }
}

function raiseDust(crowd: Crowd, row: number, side: number): void {
  const { x, z, yaw } = crowd.transforms;
  const toWheel = yaw[row] + side * TAU * 0.37;
  startEffect(crowd, 'dust', {
    x: x[row] + Math.sin(toWheel) * CART_SIZE.radius * 0.7,
    z: z[row] + Math.cos(toWheel) * CART_SIZE.radius * 0.7,
    yaw: yaw[row] + TAU / 2,
    size: 0.7,
  });
}

/** Steers for a point a little ahead on its side of the street, and takes the next side at the corner. */
function drive({ transforms: { x, z, yaw }, motions }: Crowd, cart: Cart): void {
  const { row, plot } = cart;
  const way = WAYS[cart.side];
  const halfWidth = plot.width / 2 - KERB;
  const halfDepth = plot.depth / 2 - KERB;
  const toX = way.x === 0 ? plot.x - way.z * halfWidth - x[row] : way.x * LOOK_AHEAD;
  const toZ = way.z === 0 ? plot.z + way.x * halfDepth - z[row] : way.z * LOOK_AHEAD;
  const most = (SPEED * TICK_SECONDS) / TURNING_RADIUS;
  yaw[row] = wrapAngle(yaw[row] + clamp(wrapAngle(Math.atan2(toX, toZ) - yaw[row]), -most, most));
  motions.vx[row] = Math.sin(yaw[row]) * SPEED;
  motions.vz[row] = Math.cos(yaw[row]) * SPEED;

  const left = way.x === 0 ? halfDepth - (z[row] - plot.z) * way.z : halfWidth - (x[row] - plot.x) * way.x;
  if (left < TURNING_RADIUS) cart.side = (cart.side + 1) % WAYS.length;
}
