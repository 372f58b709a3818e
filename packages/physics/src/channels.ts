import { InputError } from '@muster/shared';
import { checkChoice } from './checks.ts';

export type CollisionResponse = 'ignore' | 'overlap' | 'block';

/** One response to every channel, or one by channel, where `default` stands for those not named. */
export type Responses = CollisionResponse | Readonly<Record<string, CollisionResponse>>;

/** A channel and its responses, as a bit for each channel. */
export interface Filter {
  readonly bit: number;
  readonly blocks: number;
  /** Those that it overlaps or blocks. */
  readonly notices: number;
}

/** Rapier's interaction groups have 16 bits. */
const MAX_CHANNELS = 16;

const RESPONSES = ['ignore', 'overlap', 'block'];
const BUILT_IN = new Map<string, Responses>([
  ['world', 'block'],
  ['prop', 'block'],
  ['pawn', { pawn: 'overlap' }],
  ['camera', { default: 'ignore', world: 'block' }],
  ['visibility', 'block'],
]);

/** The response matrix: a row for each channel. */
export class Channels {
  readonly names: readonly string[];
  readonly #rows = new Map<string, Filter>();

  constructor(own: Readonly<Record<string, Responses>> = {}) {
    this.names = [...new Set([...BUILT_IN.keys(), ...Object.keys(own)])];
    if (this.names.includes('default')) throw new InputError('A channel cannot be named "default".');
    if (this.names.length > MAX_CHANNELS) {
      throw new InputError(
        `There may be ${MAX_CHANNELS} channels, with the ${BUILT_IN.size} built-in ones, not ${this.names.length}.`,
      );
    }
    const given = new Map(Object.entries(own));
    const all = (1 << this.names.length) - 1;
    for (const [index, name] of this.names.entries()) {
      const builtIn = this.#override({ bit: 1 << index, blocks: all, notices: all }, BUILT_IN.get(name));
      this.#rows.set(name, this.#override(builtIn, given.get(name)));
    }
  }

  /** A channel's row, with a body's own responses laid over it. */
  filterOf(channel: string, responses?: Responses): Filter {
    const row = this.#rows.get(channel);
    if (!row) checkChoice('A channel', channel, this.names);
    return this.#override(row!, responses);
  }

  #override(row: Filter, responses: Responses | undefined): Filter {
    if (responses === undefined) return row;
    const given = new Map(Object.entries(typeof responses === 'string' ? { default: responses } : responses));
    for (const [name, response] of given) {
      checkChoice('The channel of a response', name, [...this.names, 'default']);
      checkChoice('A response', response, RESPONSES);
    }
    let { blocks, notices } = row;
    for (const [index, name] of this.names.entries()) {
      const response = given.get(name) ?? given.get('default');
      if (!response) continue;
      const bit = 1 << index;
      blocks = response === 'block' ? blocks | bit : blocks & ~bit;
      notices = response === 'ignore' ? notices & ~bit : notices | bit;
    }
    return { bit: row.bit, blocks, notices };
  }
}

/** The weaker of the two's responses to each other. */
export function responseBetween(a: Filter, b: Filter): CollisionResponse {
  if (a.blocks & b.bit && b.blocks & a.bit) return 'block';
  return a.notices & b.bit && b.notices & a.bit ? 'overlap' : 'ignore';
}

/** Rapier makes contacts only where each side's filter has the other's bit, which is the same rule. */
export function interactionGroupsOf({ bit, blocks }: Filter): number {
  return ((bit << 16) | blocks) >>> 0;
}
