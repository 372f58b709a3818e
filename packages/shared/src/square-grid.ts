import { clamp } from './math.ts';

/** Square cells over a level, numbered row by row. A point off the level belongs to the nearest cell. */
export class SquareGrid {
  readonly side: number;
  readonly cellCount: number;
  readonly #cellSize: number;

  constructor(levelSize: number, cellSize: number) {
    this.side = Math.max(1, Math.ceil(levelSize / cellSize));
    this.cellCount = this.side ** 2;
    this.#cellSize = cellSize;
  }

  lineAt(coordinate: number): number {
    return clamp(Math.floor(coordinate / this.#cellSize + this.side / 2), 0, this.side - 1) | 0;
  }

  cellAt(x: number, z: number): number {
    return this.lineAt(z) * this.side + this.lineAt(x);
  }

  /** To the nearest point of the cell, so zero inside it. */
  distanceTo(cell: number, x: number, z: number): number {
    const alongX = this.#gapTo(cell % this.side, x);
    const alongZ = this.#gapTo(Math.floor(cell / this.side), z);
    return Math.sqrt(alongX * alongX + alongZ * alongZ);
  }

  #gapTo(line: number, coordinate: number): number {
    const start = (line - this.side / 2) * this.#cellSize;
    if (coordinate < start) return line === 0 ? 0 : start - coordinate;
    return line === this.side - 1 ? 0 : Math.max(0, coordinate - start - this.#cellSize);
  }
}
