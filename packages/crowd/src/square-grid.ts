import { clamp } from '@muster/shared';

/** Square cells over a level, numbered row by row. A point off the level belongs to the nearest cell. */
export class SquareGrid {
  readonly side: number;
  readonly #cellSize: number;

  constructor(levelSize: number, cellSize: number) {
    this.side = Math.max(1, Math.ceil(levelSize / cellSize));
    this.#cellSize = cellSize;
  }

  lineAt(coordinate: number): number {
    return clamp(Math.floor(coordinate / this.#cellSize + this.side / 2), 0, this.side - 1) | 0;
  }

  cellAt(x: number, z: number): number {
    return this.lineAt(z) * this.side + this.lineAt(x);
  }
}
