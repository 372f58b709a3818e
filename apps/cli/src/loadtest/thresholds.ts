import { counted } from '@muster/shared';
import type { Figures } from './figures.ts';

/** Past this share of ticks unseen, a 99th percentile could be anything. */
const MAX_MISSED_TICKS = 0.01;

interface Threshold {
  readonly what: string;
  readonly unit: string;
  readonly help: string;
  /** Null if it could not be measured. */
  readonly read: (figures: Figures) => number | null;
}

/** By option. One that starts with `min` is a floor. */
export const THRESHOLDS = {
  maxTickP99: {
    what: 'Tick p99',
    unit: 'ms',
    help: "fail if any room's p99 tick is longer",
    read: ({ tickMs, rooms }) =>
      tickMs.p99 === null || tickMs.missed > MAX_MISSED_TICKS * tickMs.count
        ? null
        : Math.max(tickMs.p99, ...rooms.map((room) => room.tickMs.p99 ?? 0)),
  },
  maxDelayP99: {
    what: 'Update delay p99',
    unit: 'ms',
    help: 'fail if the p99 from a tick to its packet is longer',
    read: ({ delayMs }) => delayMs.p99,
  },
  maxJoinP99: {
    what: 'Join time p99',
    unit: 'ms',
    help: 'fail if the p99 join is longer',
    read: ({ joinMs }) => joinMs.p99,
  },
  minSpeed: {
    what: 'Simulation speed',
    unit: '',
    help: 'fail if the simulation runs slower, where 1 is real time',
    read: ({ speed }) => speed,
  },
  maxBytes: {
    what: 'Stream',
    unit: 'B/s',
    help: "fail if a client's stream averages more",
    read: ({ joinMs, bytesPerClientPerSecond }) => (joinMs.count > 0 ? bytesPerClientPerSecond : null),
  },
  maxShedLevel: {
    what: 'Shed level',
    unit: '',
    help: 'fail if a room sheds more detail, where 0 is none',
    read: ({ shedding }) => shedding.maxLevel,
  },
  maxMemoryGrowth: {
    what: 'Memory growth',
    unit: 'MB/min',
    help: "fail if the server's heap, external or resident memory grows faster",
    read: ({ server }) => {
      const trends = [server?.heapMB, server?.externalMB, server?.residentMB].map(
        (use) => use?.growthPerMinute ?? null,
      );
      return trends.every((trend) => trend !== null) ? Math.max(...trends) : null;
    },
  },
  maxReconnections: {
    what: 'Unplanned reconnections',
    unit: '',
    help: 'fail if bots reconnect more often (default: 0)',
    read: ({ reconnections }) => reconnections,
  },
  maxDropped: {
    what: 'Dropped',
    unit: '',
    help: 'fail if more bots are dropped (default: 0)',
    read: ({ dropped }) => dropped,
  },
  maxMismatches: {
    what: 'Mismatches',
    unit: '',
    help: 'fail if more checks disagree (default: 0)',
    read: ({ checks, mismatches }) => (checks > 0 ? mismatches : null),
  },
} satisfies Record<string, Threshold>;

export type Limits = { readonly [Name in keyof typeof THRESHOLDS]?: number };

export interface Judgement {
  readonly option: string;
  readonly what: string;
  readonly unit: string;
  readonly limit: number;
  readonly measured: number | null;
  readonly passed: boolean;
}

export interface Verdict {
  readonly passed: boolean;
  /** Why not, in words. */
  readonly failures: readonly string[];
  readonly thresholds: readonly Judgement[];
}

export function flagOf(name: string): string {
  return `--${name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function judge(figures: Figures, given: Limits): Verdict {
  const limits: Limits = { maxReconnections: 0, maxDropped: 0, maxMismatches: 0, ...given };
  const thresholds = Object.entries(THRESHOLDS).flatMap(([name, { what, unit, read }]): Judgement[] => {
    const limit = limits[name as keyof Limits];
    if (limit === undefined) return [];
    const measured = read(figures);
    const passed = measured !== null && (name.startsWith('min') ? measured >= limit : measured <= limit);
    return [{ option: flagOf(name), what, unit, limit, measured, passed }];
  });
  const failures = [...faultsOf(figures), ...thresholds.filter(({ passed }) => !passed).map(describeBreach)];
  return { passed: failures.length === 0, failures, thresholds };
}

function describeBreach({ option, what, unit, limit, measured }: Judgement): string {
  if (measured === null) return `${what} could not be measured, so ${option} ${limit} is not met.`;
  return `${what}: ${`${measured} ${unit}`.trim()}, ${measured > limit ? 'over' : 'under'} ${option} ${limit}.`;
}

/** What fails a run whatever its thresholds. */
function faultsOf(figures: Figures): string[] {
  const { cutShort, clients, joined, players, playing, churn, stalls, unansweredChecks } = figures;
  return [
    cutShort,
    joined < clients && `Only ${joined} of ${counted(clients, 'bot')} joined.`,
    playing < players && `Only ${playing} of ${counted(players, 'player')} got a character.`,
    churn.refused > 0 && `${counted(churn.refused, 'newcomer')} got no seat, or no character.`,
    stalls.failed > 0 && `${counted(stalls.failed, 'stall')} left a bot wrong.`,
    unansweredChecks > 0 && `${counted(unansweredChecks, 'check')} got no answer.`,
  ].filter((fault) => typeof fault === 'string');
}
