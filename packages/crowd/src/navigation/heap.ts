import { grown } from '@muster/shared';

/** A priority queue of ids in typed arrays, so that a search makes no garbage. */
export class Heap {
  size = 0;
  #keys = new Float32Array(16);
  #ids = new Int32Array(16);

  get leastKey(): number {
    return this.size > 0 ? this.#keys[0] : Infinity;
  }

  push(id: number, key: number): void {
    if (this.size === this.#ids.length) {
      this.#keys = grown(this.#keys, this.size + 1);
      this.#ids = grown(this.#ids, this.size + 1);
    }
    const keys = this.#keys;
    const ids = this.#ids;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      ids[at] = ids[parent];
    }
    keys[at] = key;
    ids[at] = id;
  }

  pop(): number {
    const keys = this.#keys;
    const ids = this.#ids;
    const least = ids[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = at * 2 + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[at] = keys[child];
      ids[at] = ids[child];
    }
    keys[at] = keys[last];
    ids[at] = ids[last];
    return least;
  }
}
