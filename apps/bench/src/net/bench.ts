import type { SceneName } from '@muster/server';
import { TICKS_PER_SECOND } from '@muster/shared';
import type { Row } from '../report.ts';
import { type Census, meanOf, takeCensus } from '../sim/census.ts';
import { buildSteadyScene, stepScene } from '../sim/steady-scene.ts';
import { SchemaPeer } from './schema-peer.ts';
import { Stopwatch } from './stopwatch.ts';
import { StreamRun } from './stream-run.ts';

export interface NetBenchOptions {
  /** Default: `town`, then `battle`. */
  readonly scene?: SceneName;
  readonly crowd: number;
  readonly character?: string;
  /** Simulated, and measured. */
  readonly seconds: number;
  readonly clients: number;
  /** Kilobytes a second. Default none. */
  readonly budget?: number;
  /** Metres. Default: the whole level. */
  readonly view?: number;
}

/** `ms` is the time to decode one tick. */
interface NetRow extends Row {
  readonly scene: SceneName;
  readonly crowd: number;
  /** The share of characters that go faster than 0.1 m/s. */
  readonly moving: number;
  readonly bytesPerSecond: number;
  readonly cpuMs: number;
  /** What a tick costs the server for all clients, sockets aside. */
  readonly encodeMs: number;
  readonly encodeCpuMs: number;
  /** Until the client first had all that it would get. */
  readonly joinBytes: number;
  readonly compared: number;
  readonly mismatches: number;
  /** The measured ticks at which a budget held some cell to less than the bound of its distance. */
  readonly coarsenedTicks?: number;
  /** The peer's bytes and decode time, over Muster's. */
  readonly bytesRatio?: number;
  readonly timeRatio?: number;
}

/**
 * Not measured. A join starts every character with no error, so the stream is cheaper than usual for a while.
 * Both decoders also warm up on these ticks, though the peer needs only the last few.
 */
const SETTLING_TICKS = 15 * TICKS_PER_SECOND;
const PEER_SETTLING_TICKS = 2 * TICKS_PER_SECOND;

export async function benchNet(options: NetBenchOptions): Promise<NetRow[]> {
  const rows: NetRow[] = [];
  for (const scene of options.scene ? [options.scene] : (['town', 'battle'] as const)) {
    console.warn(`Measuring ${scene} at ${options.crowd}`);
    rows.push(...(await measureScene(scene, options)));
  }
  return rows;
}

async function measureScene(scene: SceneName, options: NetBenchOptions): Promise<NetRow[]> {
  const { seconds, clients, budget = Infinity, view = Infinity } = options;
  const crowd = await buildSteadyScene({ ...options, scene });
  const stream = new StreamRun(crowd, { clients, budget: budget * 1000, viewRadius: view });
  // Plain Schema has neither a budget nor a view, so it would not carry the same.
  const peer = budget === Infinity && view === Infinity ? new SchemaPeer(crowd) : undefined;
  const patches: Uint8Array[] = [];
  const [encoding, peerEncoding] = [new Stopwatch(), new Stopwatch()];
  const censuses: Census[] = [];
  let joinBytes = 0;
  let isJoined = false;
  let coarsenedTicks = 0;

  for (let count = -SETTLING_TICKS; count < seconds * TICKS_PER_SECOND; count++) {
    const tick = stepScene(crowd);
    if (count < 0) {
      stream.encode(tick);
      if (peer && count >= -PEER_SETTLING_TICKS)
        patches.push(patches[0] ? peer.encodePatch() : peer.encodeAll());
    } else {
      encoding.time(() => stream.encode(tick));
      if (peer) patches.push(peerEncoding.time(() => peer.encodePatch()));
      if (!stream.isUnconstrained) coarsenedTicks++;
      if (count % TICKS_PER_SECOND === 0) censuses.push(takeCensus(crowd));
    }
    stream.check(tick);
    if (!isJoined) joinBytes = sizeOf(stream.packets);
    isJoined ||= stream.isUnconstrained || stream.held >= crowd.world.size;
  }

  const facts = { scene, crowd: options.crowd, moving: Number(meanOf(censuses).moving.toFixed(3)) };
  const replica = stream.createReplica();
  const own: NetRow = {
    name: 'muster',
    ...facts,
    ...measureDecoder(stream.packets, SETTLING_TICKS, (packet) => replica.apply(packet)),
    encodeMs: encoding.ms,
    encodeCpuMs: encoding.cpuMs,
    joinBytes,
    compared: stream.compared,
    mismatches: stream.mismatches,
    coarsenedTicks,
  };
  if (!peer) return [own];

  const decoder = peer.createDecoder();
  const decoded = measureDecoder(patches, PEER_SETTLING_TICKS, (patch) => decoder.decode(patch));
  const ratio = (key: 'bytesPerSecond' | 'ms'): number => Number((decoded[key] / own[key]).toFixed(1));
  const theirs: NetRow = {
    name: 'schema',
    ...facts,
    ...decoded,
    encodeMs: peerEncoding.ms,
    encodeCpuMs: peerEncoding.cpuMs,
    joinBytes: patches[0].length,
    compared: decoder.state.characters.size,
    mismatches: peer.countMismatches(decoder.state),
    bytesRatio: ratio('bytesPerSecond'),
    timeRatio: ratio('ms'),
  };
  return [own, theirs];
}

/** Each decoder runs alone over its recorded packets, so neither pays for the other's garbage or the server's. */
function measureDecoder(
  packets: readonly Uint8Array[],
  settling: number,
  decode: (packet: Uint8Array) => unknown,
): Pick<NetRow, 'ms' | 'cpuMs' | 'bytesPerSecond'> {
  const measured = packets.slice(settling);
  const stopwatch = new Stopwatch();
  packets.slice(0, settling).forEach((packet) => decode(packet));
  stopwatch.time(() => measured.forEach((packet) => decode(packet)), measured.length);
  const bytesPerSecond = Math.round((sizeOf(measured) / measured.length) * TICKS_PER_SECOND);
  return { bytesPerSecond, ms: stopwatch.ms, cpuMs: stopwatch.cpuMs };
}

function sizeOf(packets: readonly Uint8Array[]): number {
  return packets.reduce((sum, { length }) => sum + length, 0);
}
