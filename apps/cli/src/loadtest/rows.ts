import { counted } from '@muster/shared';
import type { Spread } from './distribution.ts';
import type { Figures, MemoryUse } from './figures.ts';
import { percent } from './strain.ts';

export type Row = readonly [label: string, text: string];

const UNKNOWN = 'not measured';
const THREE_FIGURES = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function brief(value: number | null): string {
  if (value === null || !Number.isFinite(value)) return '–';
  return Math.abs(value) >= 100 ? Math.round(value).toLocaleString('en') : THREE_FIGURES.format(value);
}

/** A run's figures in words, for the terminal and the report alike. */
export function rowsOf(figures: Figures): Row[] {
  const { tickMs, rooms, speed, shedding, clock, churn, stalls, corrections, server, bots } = figures;
  const socket = figures.socketBytesPerClientPerSecond;
  const rows: (Row | false)[] = [
    ['Joined', `${figures.joined} of ${figures.clients}`],
    figures.players > 0 && ['Playing', `${figures.playing} of ${figures.players}`],
    ['Dropped', `${figures.dropped}`],
    ['Reconnected', `${figures.reconnections} unplanned`],
    ['Mismatches', `${figures.mismatches}`],
    [
      'Compared',
      `${counted(figures.compared, 'character')} and ${counted(figures.comparedPlayers, 'player')}; ${brief(figures.unbounded)} more had no bound`,
    ],
    [
      'Checks',
      `${brief(figures.checks)} made, ${brief(figures.coarsenedChecks)} while coarsened or filling in, ${figures.skippedChecks} skipped, ${figures.unansweredChecks} unanswered`,
    ],
    [
      'Tick',
      spread(
        tickMs,
        'ms',
        ` over ${counted(tickMs.count, 'tick')}${tickMs.missed > 0 ? `; ${tickMs.missed} went unseen` : ''}`,
      ),
    ],
    ...(rooms.length > 1 ? rooms : []).map((room): Row => [
      'Room',
      `${room.id}: ${spread(room.tickMs, 'ms')}`,
    ]),
    ['Speed', speed === null ? UNKNOWN : `${(speed * 100).toFixed(1)}% of real time`],
    [
      'Shedding',
      shedding.maxLevel === null
        ? UNKNOWN
        : shedding.ticks === 0
          ? 'none'
          : `in ${counted(shedding.ticks, 'tick')}, up to level ${shedding.maxLevel}`,
    ],
    [
      'Update delay',
      spread(
        figures.delayMs,
        'ms',
        clock.shared ? ', on one clock' : `, with clocks matched to ±${brief(clock.errorMs)} ms`,
      ),
    ],
    ['Join time', spread(figures.joinMs, 'ms')],
    ['Stream', `${brief(figures.bytesPerClientPerSecond / 1000)} kB/s a client`],
    ['Socket', `${brief(socket.down / 1000)} kB/s down and ${brief(socket.up / 1000)} up, checks included`],
    corrections.perPlayerPerMinute !== null && [
      'Corrections',
      `${brief(corrections.perPlayerPerMinute)} a player a minute${corrections.metres.count > 0 ? `: ${spread(corrections.metres, 'm')}` : ''}`,
    ],
    churn.left + churn.cut > 0 && [
      'Churn',
      `${churn.left} left, ${churn.cut} were cut off, ${churn.joined} came, ${churn.refused} were refused`,
    ],
    stalls.count > 0 && [
      'Stalls',
      `${stalls.recovered} of ${stalls.count} came right; that took ${spread(stalls.recoveryMs, 'ms')}`,
    ],
    [
      'Server CPU',
      server
        ? `${brief(server.cpuCores)} cores, in ${counted(server.processes, 'process', 'processes')}`
        : `${UNKNOWN}: /metrics could not be read`,
    ],
    !!server && ['Resident', memory(server.residentMB)],
    !!server && ['Heap', memory(server.heapMB)],
    !!server && ['External', memory(server.externalMB)],
    [
      'Bots',
      `${brief(bots.cpuCores)} cores and ${brief(bots.residentMB)} MB in ${counted(bots.workers, 'process', 'processes')}, ${brief(bots.eventLoopDelayMs.p99)} ms late at p99`,
    ],
    ['Machine', `${percent(bots.machineBusy)} busy, load average ${bots.loadAverage}`],
    ...figures.problems.map((problem): Row => ['Problem', problem]),
  ];
  return rows.filter((row) => row !== false);
}

export function describeBottleneck({ bots }: Figures): string | undefined {
  if (!bots.wereBottleneck) return undefined;
  return `The bots were the bottleneck: ${bots.reasons.join('; ')}. The server may do better than these times say.`;
}

function spread({ p50, p99, max, count }: Spread, unit: string, note = ''): string {
  return count === 0 ? UNKNOWN : `p50 ${brief(p50)}, p99 ${brief(p99)}, max ${brief(max)} ${unit}${note}`;
}

function memory({ start, end, max, growthPerMinute: growth }: MemoryUse): string {
  const trend = growth === null ? '' : `; trend ${growth > 0 ? '+' : ''}${growth} MB/min`;
  return `${brief(start)} to ${brief(end)} MB, at most ${brief(max)}${trend}`;
}
