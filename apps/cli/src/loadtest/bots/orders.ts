import type { Findings } from './findings.ts';

/** The same for every bot. */
export interface BotSettings {
  readonly url: string;
  readonly token?: string;
  /** Metres. Default: the whole level. */
  readonly view?: number;
  /** Milliseconds in each direction. */
  readonly latency: number;
  readonly jitter: number;
  readonly stallSeconds: number;
  /** Whether the server is known to run on this machine's clock. */
  readonly sharesClock: boolean;
}

export interface Role {
  /** Unique in a run. It seeds all that the bot does. */
  readonly id: number;
  readonly plays: boolean;
  readonly stalls: boolean;
}

/** `failure` is why it has no seat or, beside `joinMs`, no character. */
export interface JoinResult {
  readonly joinMs?: number;
  readonly failure?: string;
}

export interface BotSample extends Findings {
  /** The addresses of the processes that hold their rooms. */
  readonly servers: readonly string[];
  readonly clients: number;
  readonly players: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly residentBytes: number;
}

/** What the test asks of a process of bots. */
export interface Orders {
  start(settings: BotSettings): Promise<void>;
  join(role: Role): Promise<JoinResult>;
  /** A bot that is `cut` says no goodbye. */
  leave(id: number, cut: boolean): Promise<void>;
  /** Whether the bots with that role stall. */
  setStalling(isOn: boolean): Promise<void>;
  /** Waits for the checks and the recoveries under way, and for news of the latest ticks. */
  settle(): Promise<void>;
  sample(): Promise<BotSample>;
}
