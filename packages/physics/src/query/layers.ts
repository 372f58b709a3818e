import type { Path } from './bounds.ts';
import type { Grid, GridEntry } from './grid.ts';

export type Searchable<Item> = Pick<Grid<Item>, 'search' | 'found'>;

/** Searches the grids of several worlds as one. */
export class Layers<Item> implements Searchable<Item> {
  readonly found: GridEntry<Item>[] = [];
  readonly #owners: readonly { readonly grid: Grid<Item> }[];

  constructor(owners: readonly { readonly grid: Grid<Item> }[]) {
    this.#owners = owners;
  }

  search(path: Path): number {
    let total = 0;
    for (const { grid } of this.#owners) {
      const count = grid.search(path);
      for (let at = 0; at < count; at++) this.found[total++] = grid.found[at];
    }
    return total;
  }
}
