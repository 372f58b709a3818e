import {
  CRATE_SIZE,
  createBallGlb,
  createCrateGlb,
  createPlankGlb,
  createWicketGlb,
  PLANK_SIZE,
  WICKET_SIZE,
} from '@muster/art';
import { groundHeightAt, type Point3, type Terrain } from 'muster';
import type { AssetDefinition, PropOptions, PropPieceOptions, Rule } from 'muster/server';
import { rotated, rotationOf, rotationOfYaw, TAU } from '../maths.ts';
import type { Assets } from '../scene.ts';
import { type Site, siteFrom } from '../sites.ts';
import { BALL_SITES, GATE_HINGE, STACK_SITES } from '../town/yard.ts';
import { type Toy, Toys } from './toys.ts';

export const TOY_MODELS: Readonly<Record<string, AssetDefinition>> = {
  crate: { source: createCrateGlb, kind: 'model' },
  plank: { source: createPlankGlb, kind: 'model' },
  wicket: { source: createWicketGlb, kind: 'model' },
  ball: { source: createBallGlb, kind: 'mesh', sphere: true },
};

const SIDE = CRATE_SIZE.width;
/** A bomb's strain is above this for 3 m around it. */
const CRATE_STRENGTH = 50;
/** Seconds: the first plank goes after this, and each of the others a little later. */
const PLANK_LIFE = { first: 8, step: 0.4 };
/** Metres between the crates of a row. */
const CRATE_GAP = 0.08;
/** The anchored crates are a cold grey. */
const ANCHORED_SHADE = 0x3a64c8;
const ANCHOR_HALF_SIZE = { x: 2, y: 2, z: 2 };
/** Metres. */
const LEASH = { stacked: 1, loose: 3 };
const BALL_RADII = [0.5, 0.35, 0.42];
const GATE_LIFT = 0.1;
const FACES = [
  ...[0, 1, 2, 3].map((side) => ({ yaw: (side * TAU) / 4 })),
  { pitch: TAU / 4 },
  { pitch: -TAU / 4 },
];

/** Balls, a stack of crates, one that an anchor field protects, some loose crates and a gate. */
export function furnishYard(assets: Assets, terrain: Terrain): Rule[] {
  const at = ({ x, z }: Site, height: number): Point3 => ({
    x,
    y: groundHeightAt(terrain, x, z) + height,
    z,
  });
  const [open, anchored] = STACK_SITES;

  function stack(site: Site, rows: number, shade?: number): Toy {
    const parts = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: rows - row }, (_, place) => ({
        ...crate(assets, shade),
        position: at(
          siteFrom(site, (place - (rows - row - 1) / 2) * (SIDE + CRATE_GAP), 0),
          (row + 0.5) * SIDE,
        ),
        // Nobody stacks crates quite square.
        rotation: rotationOfYaw(site.yaw + Math.sin(row * 2.4 + place * 4.1) * 0.05),
      })),
    );
    return { parts: parts.flat(), leash: rows > 1 ? LEASH.stacked : LEASH.loose };
  }

  const balls = BALL_SITES.map((site, index): Toy => {
    const radius = BALL_RADII[index % BALL_RADII.length];
    return { parts: [{ ...ball(assets, radius), position: at(site, radius) }], leash: LEASH.loose };
  });
  const fixtures: Rule = {
    name: 'yard fixtures',
    onStart({ props }) {
      const { width, height, depth } = WICKET_SIZE;
      const gate = props.spawn({
        shape: { kind: 'box', halfSize: { x: width / 2, y: height / 2, z: depth / 2 } },
        position: at(siteFrom(GATE_HINGE, width / 2, 0), GATE_LIFT + height / 2),
        rotation: rotationOfYaw(GATE_HINGE.yaw),
        mass: 20,
        look: { asset: assets.wicket.index },
      });
      props.addJoint({
        kind: 'hinge',
        prop: gate,
        anchor: at(GATE_HINGE, GATE_LIFT + height / 2),
        limits: { min: -1.7, max: 1.7 },
        spring: { stiffness: 50, damping: 35 },
      });
      props.addField({
        kind: 'anchor',
        shape: { kind: 'box', halfSize: ANCHOR_HALF_SIZE },
        position: at(anchored, 1),
        rotation: rotationOfYaw(anchored.yaw),
        duration: 'persistent',
      });
    },
  };
  const loose = stack(siteFrom(anchored, -3, 4, 0.3), 1);
  return [fixtures, new Toys([stack(open, 3), stack(anchored, 2, ANCHORED_SHADE), loose, ...balls])];
}

function ball({ ball: { index } }: Assets, radius: number): PropOptions {
  return {
    shape: { kind: 'sphere', radius },
    mass: 20 * radius ** 2,
    restitution: 0.55,
    linearDamping: 0.25,
    angularDamping: 2,
    look: { asset: index, scale: radius * 2 },
  };
}

function crate(assets: Assets, shade: number | undefined): PropOptions {
  const half = SIDE / 2;
  const thickness = PLANK_SIZE.depth / 2;
  const pieces = FACES.map((angles, index): PropPieceOptions => {
    const rotation = rotationOf(angles);
    return {
      // Narrower than they look, or they would start out overlapping at the edges.
      shape: { kind: 'box', halfSize: { x: half - 2 * thickness, y: half - 2 * thickness, z: thickness } },
      position: rotated({ x: 0, y: 0, z: half - thickness }, rotation),
      rotation,
      angularDamping: 0.4,
      responses: { pawn: 'ignore' },
      look: { asset: assets.plank.index, shade },
      lifetime: PLANK_LIFE.first + index * PLANK_LIFE.step,
    };
  });
  return {
    shape: { kind: 'box', halfSize: { x: half, y: half, z: half } },
    mass: 30,
    friction: 0.5,
    look: { asset: assets.crate.index, shade },
    breakable: { threshold: CRATE_STRENGTH, pieces },
  };
}
