import type { Crowd } from '@muster/crowd';
import { auditReplica, Replica } from '@muster/net-client';
import { sampleTruth, StreamEncoder, type Viewer } from '@muster/net-server';
import { declareComponents, Random, type Tick, World } from '@muster/shared';

/** Each tick audits the next of this many parts of the crowd, so everyone is checked once a second. */
const AUDIT_PARTS = 20;

export interface StreamOptions {
  /** The first has its camera at the centre, and is the one measured. The rest stand about the level. */
  readonly clients: number;
  /** Bytes a second. */
  readonly budget: number;
  /** Metres. */
  readonly viewRadius: number;
}

/** Streams a crowd, keeps the first client's packets and checks what they decode to. */
export class StreamRun {
  readonly packets: Uint8Array[] = [];
  compared = 0;
  mismatches = 0;
  readonly #crowd: Crowd;
  readonly #encoder: StreamEncoder;
  readonly #viewer: Viewer;
  readonly #replica: Replica;

  constructor(crowd: Crowd, { clients, ...options }: StreamOptions) {
    const { world, level, assets, effects } = crowd;
    this.#crowd = crowd;
    this.#encoder = new StreamEncoder(world, level.size, assets, effects);
    this.#viewer = this.#encoder.addViewer({ view: { x: 0, z: 0 }, ...options });
    this.#replica = this.createReplica();
    const random = new Random(1);
    const anywhere = (): number => random.between(-0.4, 0.4) * level.size;
    for (let count = 1; count < clients; count++) {
      this.#encoder.addViewer({ view: { x: anywhere(), z: anywhere() }, ...options });
    }
  }

  /** How many characters the client holds. */
  get held(): number {
    return this.#replica.roster.size;
  }

  get isUnconstrained(): boolean {
    return this.#viewer.isUnconstrained;
  }

  createReplica(): Replica {
    const { world, level, assets, effects } = this.#crowd;
    return new Replica(new World(declareComponents(world)), level.size, assets, effects.kinds);
  }

  encode(tick: Tick): void {
    this.#encoder.encode(tick, (viewer, packet) => {
      if (viewer === this.#viewer) this.packets.push(packet.slice());
    });
  }

  /** Decodes the latest packet, and compares the result with the world. */
  check(tick: Tick): void {
    const { world, assets } = this.#crowd;
    this.#replica.apply(this.packets[this.packets.length - 1]);
    const rowCount = Math.ceil(world.rowCount / AUDIT_PARTS);
    const request = { firstRow: (tick.index % AUDIT_PARTS) * rowCount, rowCount };
    const truth = sampleTruth(world, assets, tick, this.#viewer, request);
    const { compared, mismatches } = auditReplica(this.#replica, assets, request, truth);
    this.compared += compared;
    this.mismatches += mismatches.length;
    if (mismatches.length > 0 && this.mismatches === mismatches.length) {
      console.warn(`warning: ${mismatches[0].description}`);
    }
  }
}
