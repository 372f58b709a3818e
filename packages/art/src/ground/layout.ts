import { lerp, smoothstep, times } from '../math.ts';
import { hash } from '../painting/noise.ts';

export const FIELD_CELLS = 32;
const SKIRT_RINGS = 14;
/** The skirt's radius is the field's size and this many metres. */
const SKIRT_REACH = 500;

export interface Layout {
  readonly points: [x: number, z: number][];
  readonly indices: number[];
}

/** A grid over the field, inside rings that widen and round off, so that far cells are large but not long. */
export function layOutGround(size: number): Layout {
  const layout = layOutField(size);
  addSkirt(layout, size);
  return layout;
}

function gridIndex(column: number, row: number): number {
  return row * (FIELD_CELLS + 1) + column;
}

function layOutField(size: number): Layout {
  const lines = times(FIELD_CELLS + 1, (line) => (line / FIELD_CELLS - 0.5) * size);
  const indices: number[] = [];
  for (let row = 0; row < FIELD_CELLS; row++) {
    for (let column = 0; column < FIELD_CELLS; column++) {
      const [a, b] = [gridIndex(column, row), gridIndex(column, row + 1)];
      const [c, d] = [b + 1, a + 1];
      // Diagonals that all ran one way would streak the colours.
      indices.push(...(hash(column, row) < 0.5 ? [a, b, c, a, c, d] : [a, b, d, b, c, d]));
    }
  }
  return { points: lines.flatMap((z) => lines.map((x): [number, number] => [x, z])), indices };
}

function addSkirt({ points, indices }: Layout, size: number): void {
  const border = [
    ...times(FIELD_CELLS, (step) => gridIndex(step, 0)),
    ...times(FIELD_CELLS, (step) => gridIndex(FIELD_CELLS, step)),
    ...times(FIELD_CELLS, (step) => gridIndex(FIELD_CELLS - step, FIELD_CELLS)),
    ...times(FIELD_CELLS, (step) => gridIndex(0, FIELD_CELLS - step)),
  ];
  const spokes = border.filter((_, step) => step % 2 === 0);
  let inner = spokes;
  for (let ring = 1; ring <= SKIRT_RINGS; ring++) {
    const radius = (size / 2) * ((SKIRT_REACH + size) / (size / 2)) ** ((ring / SKIRT_RINGS) ** 1.25);
    const roundness = smoothstep(0, SKIRT_RINGS, ring);
    const outer = spokes.map((spoke) => {
      const [x, z] = points[spoke];
      const scale = radius / lerp(size / 2, Math.hypot(x, z), roundness);
      return points.push([x * scale, z * scale]) - 1;
    });
    for (let spoke = 0; spoke < spokes.length; spoke++) {
      const next = (spoke + 1) % spokes.length;
      // The field's border has a point between each two spokes.
      const between = ring === 1 ? border[spoke * 2 + 1] : inner[spoke];
      if (ring === 1) indices.push(inner[spoke], between, outer[spoke]);
      indices.push(between, inner[next], outer[next], between, outer[next], outer[spoke]);
    }
    inner = outer;
  }
}
