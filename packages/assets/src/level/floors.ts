import type { Box, TriangleMesh } from '@muster/shared';
import type Recast from '@recast-navigation/wasm';
import type { Grid } from './grid.ts';

/** Metres. A little under a character's height, since voxels round both floor and ceiling inwards. */
export const HEADROOM = 1.7;
export const STEP_HEIGHT = 0.35;
const STEEPEST_DEGREES = 46;
/** Recast counts heights in 13 bits. */
const MOST_VOXELS_HIGH = 8000;
const FINEST_VOXEL_HEIGHT = 0.05;
const NOT_CONNECTED = 63;
const OPEN_SKY = 255;

export const NO_FLOOR = -1;

/** Every place where someone could stand. A floor is one cell at one height, and a column's floors rise. */
export interface Floors {
  readonly grid: Grid;
  readonly count: number;
  /** By column, and one more: its first floor. */
  readonly firstIn: Uint32Array;
  readonly columns: Uint32Array;
  /** The top of its voxel, in metres. */
  readonly heights: Float32Array;
  /** Four a floor: the floor that a step each way leads to, or `NO_FLOOR`. */
  readonly links: Int32Array;
  /** 1 if it is at least `margin` cells from every wall and drop. */
  readonly roomy: Uint8Array;
  /** 1 if it has a ceiling. */
  readonly covered: Uint8Array;
}

/** Recast judges slopes, steps and headroom. Its own mesh is of no use to a crowd that walks on a heightfield. */
export async function findFloors(
  triangles: TriangleMesh,
  box: Box,
  grid: Grid,
  margin: number,
): Promise<Floors> {
  // An instance of its own, since WebAssembly gives memory back only when the whole instance is collected.
  const wasm = await (await import('@recast-navigation/wasm')).default();
  const { side, cell } = grid;
  const [bottom, top] = [box.min[1] - 0.5, box.max[1] + 0.5];
  const voxelHeight = Math.max(FINEST_VOXEL_HEIGHT, (top - bottom) / MOST_VOXELS_HIGH);
  const headroom = Math.round(HEADROOM / voxelHeight);
  // In wide cells, a steady slope rises by more than a step.
  const climb = Math.ceil(Math.max(STEP_HEIGHT, cell * 1.1) / voxelHeight - 1e-6);
  const half = (side * cell) / 2;
  const vertexCount = triangles.positions.length / 3;
  const count = triangles.indices.length / 3;

  const [recast, context] = [new wasm.Recast(), new wasm.rcContext()];
  const [vertices, indices, areas] = [
    new wasm.FloatArray(),
    new wasm.IntArray(),
    new wasm.UnsignedCharArray(),
  ];
  vertices.resize(vertexCount * 3);
  indices.resize(count * 3);
  areas.resize(count);
  wasm.HEAPF32.set(triangles.positions, vertices.getDataPointer() / 4);
  wasm.HEAP32.set(triangles.indices, indices.getDataPointer() / 4);
  wasm.HEAPU8.set(new Uint8Array(count), areas.getDataPointer() as number);

  const [solid, open] = [recast.allocHeightfield(), recast.allocCompactHeightfield()];
  recast.markWalkableTriangles(context, STEEPEST_DEGREES, vertices, vertexCount, indices, count, areas);
  check(
    recast.createHeightfield(
      context,
      solid,
      side,
      side,
      [-half, bottom, -half],
      [half, top, half],
      cell,
      voxelHeight,
    ),
  );
  check(recast.rasterizeTriangles(context, vertices, vertexCount, indices, areas, count, solid, climb));
  recast.filterLowHangingWalkableObstacles(context, climb, solid);
  recast.filterWalkableLowHeightSpans(context, headroom, solid);
  check(recast.buildCompactHeightfield(context, headroom, climb, solid, open));
  check(recast.erodeWalkableArea(context, margin, open));
  return readFloors(wasm, open, grid, bottom, voxelHeight);
}

function check(succeeded: boolean): void {
  if (!succeeded) throw new Error('Recast ran out of memory');
}

/** Straight from Recast's memory, since its accessors make and keep an object for each of millions of spans. */
function readFloors(
  wasm: typeof Recast,
  open: Recast.rcCompactHeightfield,
  grid: Grid,
  bottom: number,
  voxelHeight: number,
): Floors {
  const { side } = grid;
  const count = open.spanCount;
  // An rcCompactCell is a 24-bit first span and a count. An rcCompactSpan is y, a region, four 6-bit links and a height.
  const cells = wasm.HEAPU32.subarray(wasm.getPointer(open.get_cells(0)) / 4);
  const spans = wasm.HEAPU32.subarray(wasm.getPointer(open.get_spans(0)) / 4);
  const firstIn = new Uint32Array(side * side + 1);
  for (let column = 0; column < side * side; column++)
    firstIn[column + 1] = firstIn[column] + (cells[column] >>> 24);

  const floors = {
    grid,
    count,
    firstIn,
    columns: new Uint32Array(count),
    heights: new Float32Array(count),
    links: new Int32Array(count * 4),
    roomy: new Uint8Array(count),
    covered: new Uint8Array(count),
  };
  const steps = [-1, side, 1, -side];
  for (let column = 0; column < side * side; column++) {
    for (let floor = firstIn[column]; floor < firstIn[column + 1]; floor++) {
      floors.columns[floor] = column;
      floors.heights[floor] = bottom + (spans[floor * 2] & 0xffff) * voxelHeight;
      floors.roomy[floor] = Number(open.get_areas(floor) !== 0);
      floors.covered[floor] = Number(spans[floor * 2 + 1] >>> 24 !== OPEN_SKY);
      for (let way = 0; way < 4; way++) {
        const layer = (spans[floor * 2 + 1] >>> (way * 6)) & NOT_CONNECTED;
        floors.links[floor * 4 + way] =
          layer === NOT_CONNECTED ? NO_FLOOR : firstIn[column + steps[way]] + layer;
      }
    }
  }
  return floors;
}
