import { SquareGrid } from '../square-grid.ts';

const CELL_SIZE = 32;

/** The cells that the stream divides a level into. */
export class StreamGrid extends SquareGrid {
  constructor(levelSize: number) {
    super(levelSize, CELL_SIZE);
  }
}
