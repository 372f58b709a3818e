import { groundHeightAt, type Level, TAU, type Terrain, type Wall } from '@muster/shared';
import type { NavMesh } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

/** Metres. */
const VOXEL = { width: 0.25, height: 0.1 };
export const AGENT_HEIGHT = 1.8;
const CLIMB = 0.4;
const LONGEST_EDGE = 12;
/** A wall is a lid this far above the ground, too low to walk under, on sides that reach as far below. */
const WALL_HEIGHT = 1.2;

interface Triangles {
  readonly positions: number[];
  readonly indices: number[];
}

/** Recast's mesh of a level's terrain, walls and solid props. */
export function buildNavMesh({ terrain, walls, props, maxSlope }: Level, radius: number): NavMesh {
  const mesh = triangulate(terrain);
  const discs = props
    .filter((prop) => prop.radius > 0)
    .map((prop) => ({ ...prop, halfWidth: 0, halfDepth: 0 }));
  for (const wall of [...walls, ...discs]) addWall(mesh, wall, terrain);

  const result = generateSoloNavMesh(mesh.positions, mesh.indices, {
    cs: VOXEL.width,
    ch: VOXEL.height,
    walkableSlopeAngle: (maxSlope * 360) / TAU,
    walkableHeight: Math.round(AGENT_HEIGHT / VOXEL.height),
    walkableClimb: Math.round(CLIMB / VOXEL.height),
    walkableRadius: Math.round(radius / VOXEL.width),
    maxEdgeLen: LONGEST_EDGE / VOXEL.width,
  });
  if (!result.success) throw new Error(`Recast could not build the level: ${result.error}`);
  return result.navMesh;
}

function triangulate({ size, samples, heights }: Terrain): Triangles {
  const mesh: Triangles = { positions: [], indices: [] };
  const coordinateOf = (line: number): number => (line / (samples - 1) - 0.5) * size;
  for (const [at, height] of heights.entries()) {
    const [column, line] = [at % samples, Math.floor(at / samples)];
    mesh.positions.push(coordinateOf(column), height, coordinateOf(line));
    if (Math.max(column, line) === samples - 1) continue;
    mesh.indices.push(at, at + samples, at + 1, at + 1, at + samples, at + samples + 1);
  }
  return mesh;
}

function addWall({ positions, indices }: Triangles, wall: Wall, terrain: Terrain): void {
  const first = positions.length / 3;
  const [sin, cos] = [Math.sin(wall.yaw), Math.cos(wall.yaw)];
  const corners = 8;
  for (let corner = 0; corner < corners; corner++) {
    const bearing = ((corner + 0.5) / corners) * TAU;
    const across = Math.sign(Math.sin(bearing)) * wall.halfWidth + Math.sin(bearing) * wall.radius;
    const ahead = Math.sign(Math.cos(bearing)) * wall.halfDepth + Math.cos(bearing) * wall.radius;
    const [x, z] = [wall.x + across * cos + ahead * sin, wall.z - across * sin + ahead * cos];
    const ground = groundHeightAt(terrain, x, z);
    positions.push(x, ground + WALL_HEIGHT, z, x, ground - WALL_HEIGHT, z);

    const [top, nextTop] = [first + corner * 2, first + ((corner + 1) % corners) * 2];
    // The lid faces down, so that Recast does not take it for a floor.
    indices.push(top, top + 1, nextTop, nextTop, top + 1, nextTop + 1, first, nextTop, top);
  }
}
