import { Buffer } from 'node:buffer';
import { type Column, grown } from '@muster/shared';
import { RowList } from './row-list.ts';

/** Few rows change, so most runs of this many words are passed over by one native comparison. */
const RUN_WORDS = 512;

const suspects = new RowList();

/** One column, and a copy of it that the caller keeps up. */
export class WatchedColumn {
  previous: Column;
  #column: Column;
  #views: ReturnType<typeof viewsOf>;
  #previousViews: ReturnType<typeof viewsOf>;

  constructor(column: Column) {
    this.#column = column;
    this.previous = column.slice();
    this.#views = viewsOf(column);
    this.#previousViews = viewsOf(this.previous);
  }

  /** The rows that differ from the copy, and any that share a word with them. The next call overwrites the list. */
  findChanges(column: Column, rowCount: number): RowList {
    if (column !== this.#column) this.#follow(column);
    const { words } = this.#views;
    const { words: previousWords } = this.#previousViews;
    const rowsPerWord = 4 / column.BYTES_PER_ELEMENT;
    const wordCount = Math.ceil(rowCount / rowsPerWord);
    suspects.count = 0;
    if (this.#isSame(0, wordCount)) return suspects;

    for (let first = 0, row = 0; first < wordCount; first += RUN_WORDS) {
      const end = Math.min(first + RUN_WORDS, wordCount);
      if (this.#isSame(first, end)) continue;
      for (let word = first; word < end; word++) {
        if (words[word] === previousWords[word]) continue;
        row = Math.max(row, Math.floor(word * rowsPerWord));
        while (row < (word + 1) * rowsPerWord) suspects.push(row++);
      }
    }
    return suspects;
  }

  #isSame(firstWord: number, endWord: number): boolean {
    const start = firstWord * 4;
    const end = endWord * 4;
    return this.#views.bytes.compare(this.#previousViews.bytes, start, end, start, end) === 0;
  }

  /** A world replaces its columns as it grows. */
  #follow(column: Column): void {
    this.#column = column;
    this.previous = grown(this.previous, column.length);
    this.#views = viewsOf(column);
    this.#previousViews = viewsOf(this.previous);
  }
}

/** Seen as words, columns of every type go through one loop. */
function viewsOf({ buffer, byteOffset }: Column): { readonly bytes: Buffer; readonly words: Int32Array } {
  return { bytes: Buffer.from(buffer, byteOffset), words: new Int32Array(buffer, byteOffset) };
}
