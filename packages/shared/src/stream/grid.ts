import { clamp } from '../math.ts';

const CELL_SIZE = 32;

/** The square cells that the stream divides a level into. The outer ones reach to infinity. */
export class StreamGrid {
  readonly cellCount: number;
  readonly #side: number;

  constructor(levelSize: number) {
    this.#side = Math.max(1, Math.ceil(levelSize / CELL_SIZE));
    this.cellCount = this.#side ** 2;
  }

  cellAt(x: number, z: number): number {
    return this.#lineAt(z) * this.#side + this.#lineAt(x);
  }

  /** To the nearest point of the cell, so zero inside it. */
  distanceTo(cell: number, x: number, z: number): number {
    const alongX = this.#gapTo(cell % this.#side, x);
    const alongZ = this.#gapTo(Math.floor(cell / this.#side), z);
    return Math.sqrt(alongX * alongX + alongZ * alongZ);
  }

  #lineAt(coordinate: number): number {
    return clamp(Math.floor(coordinate / CELL_SIZE + this.#side / 2), 0, this.#side - 1) | 0;
  }

  #gapTo(line: number, coordinate: number): number {
    const start = (line - this.#side / 2) * CELL_SIZE;
    if (coordinate < start) return line === 0 ? 0 : start - coordinate;
    return line === this.#side - 1 ? 0 : Math.max(0, coordinate - start - CELL_SIZE);
  }
}
