import type { Spread } from './distribution.ts';

/** Megabytes of a million bytes. */
export interface MemoryUse {
  readonly start: number;
  readonly end: number;
  readonly max: number;
  /** Null if the steady phase was too short to tell. */
  readonly growthPerMinute: number | null;
}

export interface ServerFigures {
  /** How many were read. The rest are their sums. */
  readonly processes: number;
  readonly cpuCores: number | null;
  readonly residentMB: MemoryUse;
  readonly heapMB: MemoryUse;
  readonly externalMB: MemoryUse;
}

export interface BotFigures {
  readonly workers: number;
  readonly cpuCores: number;
  readonly busiestWorkerCores: number;
  readonly eventLoopDelayMs: Spread;
  readonly residentMB: number;
  /** The share of all this machine's cores that anything used. */
  readonly machineBusy: number;
  readonly loadAverage: number;
  readonly wereBottleneck: boolean;
  /** Why, in words. */
  readonly reasons: readonly string[];
}

export interface RoomFigures {
  readonly id: string;
  readonly tickMs: Spread;
  readonly speed: number | null;
}

/** What one run measured. docs/load-testing.md explains each. */
export interface Figures {
  readonly clients: number;
  readonly joined: number;
  readonly players: number;
  readonly playing: number;
  readonly dropped: number;
  readonly reconnections: number;
  readonly churn: {
    readonly left: number;
    readonly cut: number;
    readonly joined: number;
    readonly refused: number;
  };
  readonly stalls: {
    readonly count: number;
    readonly recovered: number;
    readonly failed: number;
    readonly recoveryMs: Spread;
  };
  readonly compared: number;
  readonly comparedPlayers: number;
  readonly unbounded: number;
  readonly mismatches: number;
  readonly checks: number;
  readonly coarsenedChecks: number;
  readonly skippedChecks: number;
  readonly unansweredChecks: number;
  readonly corrections: { readonly perPlayerPerMinute: number | null; readonly metres: Spread };
  readonly rampSeconds: number;
  readonly steadySeconds: number;
  /** Why the run ended early, if it did. */
  readonly cutShort: string | null;
  readonly tickMs: Spread & { readonly missed: number };
  readonly rooms: readonly RoomFigures[];
  readonly speed: number | null;
  readonly shedding: { readonly ticks: number; readonly maxLevel: number | null };
  readonly delayMs: Spread;
  readonly clock: { readonly shared: boolean; readonly errorMs: number };
  readonly joinMs: Spread;
  readonly bytesPerClientPerSecond: number;
  readonly socketBytesPerClientPerSecond: { readonly down: number; readonly up: number };
  /** Null if its metrics could not be read. */
  readonly server: ServerFigures | null;
  readonly bots: BotFigures;
  readonly problems: readonly string[];
}
