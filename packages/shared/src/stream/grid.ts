import { SquareGrid } from '../square-grid.ts';
import { type BitReader, bitsToName, type BitWriter, StreamError } from './bits.ts';

export const CELL_SIZE = 32;
/** A vast level gets larger cells, since each client costs something for each cell. */
const MAX_SIDE = 96;

/** A character stays in its cell until it is this many metres outside, so pacing on a border is cheap. */
export const CELL_SLACK = 1;
export const NO_CELL = -1;

/** The cells that the stream divides a level into, and how packets name them. */
export class StreamGrid extends SquareGrid {
  readonly cellSize: number;
  readonly #cellBits = bitsToName(this.cellCount);
  readonly #neighbourSteps = [-1, 1, -this.side, this.side];

  constructor(levelSize: number) {
    const cellSize = Math.max(CELL_SIZE, Math.ceil(levelSize / MAX_SIDE));
    super(levelSize, cellSize);
    this.cellSize = cellSize;
  }

  centreX(cell: number): number {
    return ((cell % this.side) + 0.5 - this.side / 2) * this.cellSize;
  }

  centreZ(cell: number): number {
    return (Math.floor(cell / this.side) + 0.5 - this.side / 2) * this.cellSize;
  }

  writeCell(writer: BitWriter, cell: number): void {
    writer.bits(cell, this.#cellBits);
  }

  readCell(reader: BitReader): number {
    return this.#checked(reader.bits(this.#cellBits));
  }

  writeCrossing(writer: BitWriter, from: number, to: number): void {
    const neighbour = this.#neighbourSteps.indexOf(to - from);
    if (writer.flag(neighbour >= 0)) writer.bits(neighbour, 2);
    else this.writeCell(writer, to);
  }

  readCrossing(reader: BitReader, from: number): number {
    return reader.flag() ? this.#checked(from + this.#neighbourSteps[reader.bits(2)]) : this.readCell(reader);
  }

  #checked(cell: number): number {
    if (cell < 0 || cell >= this.cellCount) throw new StreamError(`The level has no cell ${cell}`);
    return cell;
  }
}
