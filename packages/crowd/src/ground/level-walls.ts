import type { Level, Wall } from '@muster/shared';

/** Everything on a level that characters keep out of. */
export function wallsOf(level: Level): Wall[] {
  const discs = level.props
    .filter(({ radius }) => radius > 0)
    .map(({ x, z, radius }) => ({ x, z, yaw: 0, halfWidth: 0, halfDepth: 0, radius }));
  return [...level.walls, ...discs, ...steepGround(level)];
}

/** Four walls that close a level in. */
export function edgesOf({ size }: Level): Wall[] {
  const block = { yaw: 0, halfWidth: size / 2, halfDepth: size / 2, radius: 0 };
  return [-size, size].flatMap((away) => [
    { ...block, x: away, z: 0 },
    { ...block, x: 0, z: away },
  ]);
}

/** The terrain's steep cells, merged into rectangles. */
function steepGround({ size, terrain, maxSlope }: Level): Wall[] {
  const { samples, heights } = terrain;
  const cells = samples - 1;
  const spacing = terrain.size / cells;
  const steepestRise = Math.tan(Math.min(maxSlope, Math.PI / 2)) * spacing;
  const isOnLevel = (line: number): boolean => (Math.abs(line + 0.5 - cells / 2) - 0.5) * spacing < size / 2;
  const uncovered = Uint8Array.from({ length: cells * cells }, (_, cell) => {
    const [column, line] = [cell % cells, Math.floor(cell / cells)];
    if (!isOnLevel(column) || !isOnLevel(line)) return 0;
    const first = line * samples + column;
    const riseAt = (corner: number): number =>
      Math.hypot(heights[first + 1] - heights[corner], heights[first + samples] - heights[corner]);
    return Number(Math.max(riseAt(first), riseAt(first + samples + 1)) > steepestRise);
  });

  const walls: Wall[] = [];
  for (let cell = uncovered.indexOf(1); cell !== -1; cell = uncovered.indexOf(1, cell)) {
    const [column, line] = [cell % cells, Math.floor(cell / cells)];
    let width = 1;
    while (column + width < cells && uncovered[cell + width]) width++;
    let depth = 0;
    for (; line + depth < cells; depth++) {
      const run = uncovered.subarray(cell + depth * cells, cell + depth * cells + width);
      if (run.includes(0)) break;
      run.fill(0);
    }
    walls.push({
      x: (column + (width - cells) / 2) * spacing,
      z: (line + (depth - cells) / 2) * spacing,
      yaw: 0,
      halfWidth: (width * spacing) / 2,
      halfDepth: (depth * spacing) / 2,
      radius: 0,
    });
  }
  return walls;
}
