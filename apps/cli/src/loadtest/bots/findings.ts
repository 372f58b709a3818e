import { type Counts, createCounts } from '../counts.ts';

/** `at` is when it began, by `now`. */
export interface SeenTick {
  readonly room: string;
  readonly index: number;
  readonly at: number;
  readonly milliseconds: number;
  readonly shedLevel: number;
}

/** What a process's bots have seen since its last sample. */
export interface Findings {
  readonly counts: Counts;
  readonly problems: Set<string>;
  /** The ids of those that lost their connection. */
  readonly lost: number[];
  readonly ticks: SeenTick[];
  /** For a tick that began `at`: how long each bot waited for its packet. */
  readonly delays: { readonly at: number; readonly milliseconds: readonly number[] }[];
  readonly recoveryMs: number[];
  readonly correctionMetres: number[];
  /** How late each run of the process's frame timer was. */
  readonly lateMs: number[];
  /** The most that the server's clock can have been misjudged by. */
  clockErrorMs: number;
}

/** `findings` is replaced at each sample. */
export interface Notebook {
  readonly findings: Findings;
}

export function createFindings(): Findings {
  return {
    counts: createCounts(),
    problems: new Set(),
    lost: [],
    ticks: [],
    delays: [],
    recoveryMs: [],
    correctionMetres: [],
    lateMs: [],
    clockErrorMs: 0,
  };
}
