import type { ClipTable } from './animation/clip.ts';
import type { AssetKind, Box } from './baked/model.ts';
import { InputError } from './input-error.ts';
import { checkPaths, type Path } from './paths.ts';
import type { CollisionMesh, Solid } from './solids.ts';
import { createFlatTerrain, type Terrain } from './terrain.ts';

/** What the simulation knows of a baked model. Its geometry goes to browsers alone, over HTTP. */
export interface Asset extends ClipTable {
  /** What `MeshRenderer.asset` and `ModelRenderer.asset` hold. */
  readonly index: number;
  readonly name: string;
  readonly kind: AssetKind;
  /**
   * A hard asset is loaded before the first frame, and stays. A soft one is loaded when something first uses it,
   * has a placeholder until then, and is released when unused.
   */
  readonly reference: 'hard' | 'soft';
  /** Covers every frame of every clip, at scale 1. */
  readonly bounds: Box;
  /** The radius that it takes up on the ground at scale 1, in metres. */
  readonly footprint: number;
  /** Convex shapes around it, for `Level.modelSolids`, if its definition asks for them. Clients are not told. */
  readonly hulls?: readonly Solid[];
  /** Whether any of it takes an entity's `tint`. */
  readonly hasTeamColors?: boolean;
  /** Whether it casts a shadow. */
  readonly castsShadow: boolean;
  /** Relative to the server's root. */
  readonly path: string;
  readonly byteLength: number;
  /**
   * The same file in pieces, if it has images that other models have too. Each of `shared` goes `at` that byte of the
   * whole, and `rest` fills what they leave.
   * @internal
   */
  readonly pieces?: {
    readonly rest: string;
    readonly shared: readonly { readonly path: string; readonly at: number }[];
  };
}

/** Something that never moves, so it is sent once and not streamed. */
export interface Prop {
  readonly asset: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly scale: number;
  /** 0xRRGGBB in sRGB. */
  readonly tint: number;
  /**
   * The crowd keeps out of a circle of this radius, in metres. Zero lets it through. Unless its model has
   * `modelSolids`, players and bodies meet a cylinder of this radius, as tall as the model.
   */
  readonly radius: number;
}

/** What every prop of one model collides as. */
export interface ModelSolids {
  readonly asset: number;
  /** About the model's origin, at scale 1. */
  readonly solids: readonly Solid[];
}

/** Metres. */
export const DEFAULT_WALL_HEIGHT = 3;

/**
 * A place on the ground that nobody enters: a rectangle, grown all round by `radius`. So it is also a disc, if
 * both halves are zero, or a line, if one is. It is not drawn: a prop gives it a look.
 */
export interface Wall {
  readonly x: number;
  readonly z: number;
  /** As in `Transform`. */
  readonly yaw: number;
  /** Metres along its own X. */
  readonly halfWidth: number;
  /** Metres along its own Z. */
  readonly halfDepth: number;
  readonly radius: number;
  /**
   * Metres above the highest ground under it, for players, bodies and the camera. Zero stops only the crowd,
   * which suits a wall whose props have solids. Default 3.
   */
  readonly height?: number;
  /** Whether characters may hurdle, vault and mantle it. Default false. */
  readonly traversable?: boolean;
  /** Leaves it off the minimap, as for open ground that the crowd keeps out of. Default false. */
  readonly unmapped?: boolean;
}

/** A round area of the ground, in metres. */
export interface Disc {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

/** Where characters may start. It may hold walls and props, which a spawn keeps clear of. */
export interface SpawnArea extends Disc {
  /** What it is for. Several areas may share a name. Players start in one named `players`. */
  readonly name: string;
}

/** The name of the spawn area where players start, and the crowd does not. */
export const PLAYERS_AREA = 'players';

/** A camera's place, about a focus on the ground. */
export interface Vantage {
  readonly focusX: number;
  readonly focusZ: number;
  readonly yaw: number;
  /** Negative looks down. */
  readonly pitch: number;
  readonly distance: number;
}

/** The ground, and all that stands still on it. It is plain data, which the server and its clients share. */
export interface Level {
  /** The side of the walkable square, in metres. It is centred on the origin. */
  readonly size: number;
  /** What characters stand on. */
  readonly terrain: Terrain;
  /** What is drawn as grass, out to the horizon. Where a prop shows the floor, it is nothing, or other ground. */
  readonly drawnGround: 'terrain' | 'none' | Terrain;
  /** Terrain steeper than this, in radians, is a wall. */
  readonly maxSlope: number;
  readonly props: readonly Prop[];
  readonly walls: readonly Wall[];
  /** Shapes that belong to no prop. Default none. */
  readonly solids?: readonly Solid[];
  /** Default none. */
  readonly modelSolids?: readonly ModelSolids[];
  /**
   * Triangles that players, bodies and the camera meet, with the drawn ground. `terrain` and `walls` are then the
   * crowd's alone. A client has only their `path` until it plays. Default none.
   */
  readonly collisionMesh?: CollisionMesh | { readonly path: string };
  readonly spawnAreas: readonly SpawnArea[];
  /** Roads, squares and fields, which are painted on the drawn ground. Default none. */
  readonly paths?: readonly Path[];
  /** Where a camera starts. */
  readonly vantage: Vantage;
}

/** Metres. The crowd's grids grow with the square of it. */
const MAX_SIZE = 10_000;

/** Completes a level. What is left out is flat and empty, with one spawn area in the middle. */
export function createLevel(parts: Partial<Level> & Pick<Level, 'size'>): Level {
  if (!(typeof parts.size === 'number' && parts.size > 0 && parts.size <= MAX_SIZE)) {
    throw new InputError(
      `A level's size must be a number above 0 and at most ${MAX_SIZE} m, not ${parts.size}.`,
    );
  }
  checkPaths(parts.paths ?? []);
  const given = Object.entries<unknown>(parts).filter(([, part]) => part !== undefined);
  return {
    terrain: createFlatTerrain(parts.size),
    drawnGround: 'terrain',
    maxSlope: (40 * Math.PI) / 180,
    props: [],
    walls: [],
    spawnAreas: [{ name: 'ground', x: 0, z: 0, radius: parts.size / 2 }],
    vantage: { focusX: 0, focusZ: 0, yaw: 0.35, pitch: -0.27, distance: 20 },
    ...(Object.fromEntries(given) as typeof parts),
  };
}

export function drawnGroundOf({ terrain, drawnGround }: Level): Terrain | null {
  if (drawnGround === 'none') return null;
  return drawnGround === 'terrain' ? terrain : drawnGround;
}

/** A straight wall from one point to another, with square ends. */
export function wallBetween(x0: number, z0: number, x1: number, z1: number, thickness: number): Wall {
  return {
    x: (x0 + x1) / 2,
    z: (z0 + z1) / 2,
    yaw: Math.atan2(x1 - x0, z1 - z0),
    halfWidth: thickness / 2,
    halfDepth: Math.hypot(x1 - x0, z1 - z0) / 2,
    radius: 0,
  };
}
