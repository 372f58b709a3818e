import { TICKS_PER_SECOND } from '@muster/shared';

interface Rate {
  readonly perSecond: number;
  /** How much may be saved up. */
  readonly burst: number;
}

/** What one client may ask of a room. */
const RATES = {
  /** Frames of any kind. A player sends about 50 a second, and those of a 30 s stall come all at once. */
  frames: { perSecond: 500, burst: 1500 },
  /** One may cost the game a search or a flow field. */
  commands: { perSecond: 4, burst: 4 },
  /** Each runs the game's rules, and is answered with a model's clips and features. */
  plays: { perSecond: 1, burst: 4 },
  /** Each sorts the level's cells, and may change the tier of them all. */
  views: { perSecond: TICKS_PER_SECOND / 2, burst: 4 },
  /** One may wake a client, which costs the whole state and keyframes. */
  heartbeats: { perSecond: 4, burst: 8 },
  truthRows: { perSecond: 4000, burst: 4000 },
} as const satisfies Record<string, Rate>;

/** A request for the truth costs at least this many rows. */
export const LEAST_TRUTH_ROWS = 200;
/** A client whose answers are this many seconds behind is flooding. */
export const LONGEST_WAIT = 5;

/** A token bucket on the wall clock, since the room's time stops while a stall holds messages up. */
export class Ration {
  readonly #rate: Rate;
  #credit: number;
  #creditedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#credit = rate.burst;
  }

  /** Takes one, if there is one. */
  take(): boolean {
    this.#refill();
    if (this.#credit < 1) return false;
    this.#credit--;
    return true;
  }

  /** Takes on credit, and gives the seconds until that is paid off. */
  borrow(amount: number): number {
    this.#refill();
    this.#credit -= amount;
    return Math.max(0, -this.#credit / this.#rate.perSecond);
  }

  #refill(): void {
    const now = performance.now();
    const { perSecond, burst } = this.#rate;
    this.#credit = Math.min(burst, this.#credit + ((now - this.#creditedAt) / 1000) * perSecond);
    this.#creditedAt = now;
  }
}

export type Rations = Readonly<Record<keyof typeof RATES, Ration>>;

export function createRations(): Rations {
  return Object.fromEntries(Object.entries(RATES).map(([name, rate]) => [name, new Ration(rate)])) as Rations;
}
