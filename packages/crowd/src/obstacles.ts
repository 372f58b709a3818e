import { type Level, type Prop, SquareGrid } from '@muster/shared';

/** How far from a prop's edge `near` still finds it, in metres. */
export const OBSTACLE_RANGE = 5;

const CELL_SIZE = 6;

/** The level's solid props, found by place. */
export class Obstacles {
  readonly #cells: SquareGrid;
  readonly #byCell: Prop[][];
  readonly #halfSize: number;

  constructor({ size, props }: Level) {
    const cells = new SquareGrid(size, CELL_SIZE);
    this.#cells = cells;
    this.#halfSize = size / 2;
    this.#byCell = Array.from({ length: cells.cellCount }, () => []);
    for (const prop of props.filter(({ radius }) => radius > 0)) {
      const reach = prop.radius + OBSTACLE_RANGE;
      for (let z = cells.lineAt(prop.z - reach); z <= cells.lineAt(prop.z + reach); z++) {
        for (let x = cells.lineAt(prop.x - reach); x <= cells.lineAt(prop.x + reach); x++) {
          this.#byCell[z * cells.side + x].push(prop);
        }
      }
    }
  }

  /** Every solid prop within `OBSTACLE_RANGE`, and perhaps a few more. */
  near(x: number, z: number): readonly Prop[] {
    return this.#byCell[this.#cells.cellAt(x, z)];
  }

  /** Whether a circle lies on the level and touches no prop. `radius` is at most `OBSTACLE_RANGE`. */
  isClear(x: number, z: number, radius: number): boolean {
    if (Math.max(Math.abs(x), Math.abs(z)) + radius > this.#halfSize) return false;
    for (const prop of this.near(x, z)) {
      if ((prop.x - x) ** 2 + (prop.z - z) ** 2 < (prop.radius + radius) ** 2) return false;
    }
    return true;
  }
}
