import { TEAM_COLORS } from '@muster/server';
import {
  Animator,
  type Asset,
  createLevel,
  createLook,
  EffectRing,
  Elevation,
  lookOf,
  ModelRenderer,
  Motion,
  Random,
  Transform,
  World,
} from '@muster/shared';
import { EYE_HEIGHT, HEADING } from './cameras.ts';
import type { Stage } from './stage.ts';

/** Metres between neighbours, so each has 4 m², and how far each may stand from its place. */
const SPACING = 2;
const JITTER = 0.6;
/** Nobody stands this near the eye, where one head would hide the rest. */
const CLEARING = 3;
const MARGIN = 20;
const ROLES = ['idle', 'walk', 'run', 'attack', 'hit'] as const;
/** One in this many is in a fade, far enough from both its ends to stay in it throughout a tick. */
const FADE = { oneIn: 5, seconds: 0.25, least: 0.1, most: 0.7 };
const TIME = 100;

/** An even crowd in a square, on open ground. */
export function layOutField(crowd: number, models: Stage['models']): Stage {
  const random = new Random(1);
  const places = placesFor(crowd, random);
  const world = new World();
  for (const [index, place] of places.entries()) {
    spawn(world, models[0].asset, place, index % FADE.oneIn === 0, random);
  }
  const level = createLevel({ size: Math.ceil(Math.sqrt(crowd)) * SPACING + MARGIN });
  // Not right above a vertex of the ground, whose triangles SwiftShader would then clip wrongly.
  const eye = { x: 0.13, y: EYE_HEIGHT, z: 0.21, yaw: HEADING, pitch: 0 };
  return { scene: 'field', crowd, level, models, world, effects: new EffectRing(), time: TIME, eye };
}

/** In no order, since rows sorted by place would suit the depth test and the caches. */
function placesFor(crowd: number, random: Random): { x: number; z: number }[] {
  const side = Math.ceil(Math.sqrt(crowd + (2 * CLEARING) ** 2));
  const along = (line: number): number => (line - (side - 1) / 2) * SPACING + random.between(-JITTER, JITTER);
  const ringOf = ({ x, z }: { x: number; z: number }): number => Math.max(Math.abs(x), Math.abs(z));
  return Array.from({ length: side ** 2 }, (_, cell) => ({
    x: along(cell % side),
    z: along(Math.floor(cell / side)),
    order: random.next(),
  }))
    .filter(({ x, z }) => Math.hypot(x, z) > CLEARING)
    .sort((a, b) => ringOf(a) - ringOf(b))
    .slice(0, crowd)
    .sort((a, b) => a.order - b.order);
}

function spawn(
  world: World,
  asset: Asset,
  { x, z }: { x: number; z: number },
  isFading: boolean,
  random: Random,
): void {
  const role = random.pick(ROLES);
  const clip = asset.roles[role]!;
  const yaw = random.between(-Math.PI, Math.PI);
  const speed = asset.clips[clip].groundSpeed;
  const entity = world.spawn();
  const { scaleX, scaleY, tint, shade } = lookOf(entity, { ...createLook(), tint: random.pick(TEAM_COLORS) });
  world.add(entity, Transform, { x, z, yaw, scaleX, scaleY });
  world.add(entity, Motion, { vx: Math.sin(yaw) * speed, vz: Math.cos(yaw) * speed, since: TIME });
  world.add(entity, Elevation);
  world.add(entity, ModelRenderer, { asset: asset.index, tint, shade });
  world.add(entity, Animator, { clip, phase: random.next(), anchor: TIME });
  if (!isFading) return;
  world.set(entity, Animator, {
    fromClip: asset.roles[random.pick(ROLES.filter((other) => other !== role))],
    fromPhase: random.next(),
    fromAnchor: TIME,
    fadeStart: TIME - random.between(FADE.least, FADE.most) * FADE.seconds,
    fadeDuration: FADE.seconds,
  });
}
