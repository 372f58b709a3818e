import type { OpenRoom, TickReport } from '@muster/net-server';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const TICK_BUCKETS = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.035, 0.05, 0.1, 0.25];

/** A label's values are words of this program's own. A room's id or a client's text would make series without end. */
export interface Metrics {
  readonly registry: Registry;
  readonly recordTick: (report: TickReport, room: OpenRoom) => void;
  readonly countFault: (kind: string) => void;
  readonly countRefusal: (reason: string) => void;
}

export function createMetrics(rooms: ReadonlyMap<string, OpenRoom>): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name, help, labelNames, registers });

  /** Read from the open rooms at each scrape, so a room that has paused or closed leaves nothing stale. */
  const sumOverRooms = (name: string, help: string, valueOf: (room: OpenRoom) => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set([...rooms.values()].reduce((sum, room) => sum + valueOf(room), 0));
      },
    });

  sumOverRooms('muster_rooms', 'Open rooms', () => 1);
  sumOverRooms('muster_paused_rooms', 'Open rooms that do not tick', (room) => Number(room.isPaused));
  sumOverRooms('muster_clients', 'Connected clients', (room) => room.clients);
  sumOverRooms('muster_players', 'Characters that clients control', (room) => room.arena?.players.size ?? 0);
  sumOverRooms('muster_characters', 'Characters in open rooms', (room) => room.characters);

  const tickSeconds = new Histogram({
    name: 'muster_tick_seconds',
    help: "What a room's tick costs, sending included",
    buckets: TICK_BUCKETS,
    registers,
  });
  const shedLevels = new WeakMap<OpenRoom, number>();
  new Gauge({
    name: 'muster_shed_level',
    help: 'How much far detail the most overloaded room gives up, from 0 to 3',
    registers,
    collect() {
      const running = [...rooms.values()].filter((room) => !room.isPaused);
      this.set(Math.max(0, ...running.map((room) => shedLevels.get(room) ?? 0)));
    },
  });
  const lostSeconds = counter('muster_time_lost_seconds_total', 'Real time that rooms did not simulate');
  const streamBytes = counter('muster_stream_bytes_total', 'Stream bytes sent');
  const faults = counter('muster_faults_total', 'Faults of clients and of game code', 'kind');
  const refusals = counter('muster_refusals_total', 'Joins and admin requests that were refused', 'reason');
  const reconnections = counter('muster_reconnections_total', 'Clients that came back to their seat');

  return {
    registry,
    recordTick(report, room) {
      shedLevels.set(room, report.shedLevel);
      lostSeconds.inc(report.lostSeconds);
      tickSeconds.observe(report.milliseconds / 1000);
      streamBytes.inc(report.streamBytes);
    },
    countFault: (kind) => (kind === 'reconnection' ? reconnections.inc() : faults.inc({ kind })),
    countRefusal: (reason) => refusals.inc({ reason }),
  };
}
