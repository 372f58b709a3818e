import { grown } from '@muster/shared';

export const END = -1;

/**
 * A list of ids for each cell of a grid, in typed arrays. Walk one with
 * `for (let link = first[cell]; link !== END; link = next[link])`, and read `ids[link]`.
 */
export class CellLists {
  readonly first: Int32Array;
  next = new Int32Array(0);
  ids = new Int32Array(0);
  #linkCount = 0;
  readonly #freeLinks: number[] = [];

  constructor(cellCount: number) {
    this.first = new Int32Array(cellCount).fill(END);
  }

  add(cell: number, id: number): void {
    const link = this.#freeLinks.pop() ?? this.#linkCount++;
    this.next = grown(this.next, link + 1);
    this.ids = grown(this.ids, link + 1);
    this.ids[link] = id;
    this.next[link] = this.first[cell];
    this.first[cell] = link;
  }

  remove(cell: number, id: number): void {
    const { first, next, ids } = this;
    for (let link = first[cell], previous = END; link !== END; previous = link, link = next[link]) {
      if (ids[link] !== id) continue;
      if (previous === END) first[cell] = next[link];
      else next[previous] = next[link];
      this.#freeLinks.push(link);
      return;
    }
  }
}
