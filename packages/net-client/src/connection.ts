import { addLevel, loadPhysics, Physics, type PhysicsOptions } from '@muster/physics';
import {
  type Bound,
  type Command,
  type EffectRing,
  createDayClock,
  type Level,
  type Manifest,
  MESSAGES,
  type RoomFacts,
  StreamError,
  type TicksAnswer,
  timeOfDayAt,
  type Truth,
  type TruthRequest,
  type Viewpoint,
  type World,
} from '@muster/shared';
import type { Room } from 'colyseus.js';
import { type Audit, auditReplica } from './audit.ts';
import { fetchCollision, fetchLevel } from './fetch-level.ts';
import type { Pilot } from './players/pilot.ts';
import { Players } from './players/players.ts';
import { type PlayOptions, Seat } from './players/seat.ts';
import { Props } from './props/props.ts';
import { Replica } from './replica.ts';
import { Timeline } from './timeline.ts';

const HEARTBEAT_MS = 1000;
/** How long `close` waits for a server that may have frozen. */
const FAREWELL_MS = 1000;
/** The server hears of a new viewpoint once it is this many metres from the last, and this many seconds on. */
const VIEW_STEP = 1;
const VIEW_INTERVAL = 0.1;
const DEFAULT_DAY = createDayClock();

/** A live copy of a room's crowd. It needs no DOM and no GPU. */
export class Connection {
  readonly manifest: Manifest;
  /** The streamed entities. A client may add its own. */
  readonly world: World;
  readonly replica: Replica;
  /** The effects that the server has started in view. A client may start its own. */
  readonly effects: EffectRing;
  readonly players: Players;
  readonly props: Props;
  /** The collision of the level and the props, once `loadPhysics` or `play` has built it. It is never stepped. */
  physics: Physics | undefined;
  /** Resolves when the connection ends: with the cause, or with nothing after `close`. */
  readonly closed: Promise<Error | undefined>;
  /** Bytes of the stream so far. */
  bytesReceived = 0;
  /** The latest round trip. NaN until the first. */
  pingMs = NaN;
  /** Hears each packet of the stream as it arrives, for measurements. */
  onPacket: ((packet: Uint8Array) => void) | undefined;

  readonly #url: string;
  readonly #room: Room<unknown, RoomFacts>;
  readonly #timeline: Timeline;
  readonly #seat: Seat;
  #loadingPhysics: Promise<Physics> | undefined;
  #updatedAt = localSeconds();
  #view: Viewpoint;
  #viewSentAt = -Infinity;
  #heardAt = localSeconds();
  #resolveClosed!: (cause: Error | undefined) => void;
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #farewell: ReturnType<typeof setTimeout> | undefined;
  #ending: { readonly cause?: Error } | undefined;

  constructor(
    url: string,
    room: Room<unknown, RoomFacts>,
    manifest: Manifest,
    world: World,
    view: Viewpoint,
  ) {
    this.manifest = manifest;
    this.world = world;
    this.replica = new Replica(this.world, manifest.level.size, manifest.assets, manifest.effects);
    this.effects = this.replica.effects;
    this.players = new Players(world, manifest.play?.character ?? 0);
    this.props = new Props(room, world, manifest.assets);
    this.#url = url;
    this.#room = room;
    this.#seat = new Seat(room, manifest, this.props);
    this.#timeline = new Timeline(this.replica);
    this.#view = view;

    room.onMessage<Uint8Array>(MESSAGES.packet, (packet) => {
      this.bytesReceived += packet.length;
      this.#heardAt = localSeconds();
      this.#decode(() => this.#timeline.receive(packet, this.#heardAt));
      if (!this.#ending) this.onPacket?.(packet);
    });
    room.onStateChange((state) => {
      this.players.receive(state);
      this.props.receive(state);
      this.#seat.receive(state);
    });
    this.closed = new Promise((resolve) => (this.#resolveClosed = resolve));
    room.onLeave((code) => {
      this.#ending ??= { cause: new Error(`The connection to the server was lost (${code})`) };
      this.#finish();
    });
    this.#beat();
  }

  get sessionId(): string {
    return this.#room.sessionId;
  }

  /** Since the latest packet. A healthy server sends one every tick. */
  get silentSeconds(): number {
    return localSeconds() - this.#heardAt;
  }

  get facts(): { tabs: number; players: number; tickMs: number } {
    // The fields are missing until the first state arrives.
    const { tabs = 0, tickMs = 0 } = this.#room.state as Partial<RoomFacts>;
    return { tabs, players: this.players.size, tickMs };
  }

  /** This client's own player, from `play` until `watch`, or until the game takes it away. */
  get pilot(): Pilot | undefined {
    return this.#seat.pilot;
  }

  /** Hours after midnight at a room time, by the server's clock. */
  timeOfDayAt(time: number): number {
    const { day } = this.#room.state as Partial<RoomFacts>;
    return timeOfDayAt(day?.hours === undefined ? DEFAULT_DAY : day, time);
  }

  /** Call it once a frame. It applies the packets that are due, steps the pilot, and returns the room time to draw. */
  update(): number {
    const time = this.#decode(this.#advance) ?? this.replica.tick.time;
    const now = localSeconds();
    const seconds = now - this.#updatedAt;
    this.#updatedAt = now;
    this.pilot?.update(time, seconds);
    this.players.show(time, seconds, this.pilot);
    this.props.show(time, seconds);
    return time;
  }

  /** Takes a character. It rejects with an `InputError` if the server refuses. */
  async play(options: PlayOptions = {}): Promise<Pilot> {
    const pilot = await this.#seat.take(options, () => this.loadPhysics(options.level));
    this.#updatedAt = localSeconds();
    return pilot;
  }

  /** Gives the character up. */
  watch(): void {
    this.#seat.leave();
  }

  /** Downloads the physics engine and builds the level's collision, once. A failure can be tried again. */
  loadPhysics(level?: Level): Promise<Physics> {
    return (this.#loadingPhysics ??= this.#buildPhysics(level).catch((error: unknown) => {
      this.#loadingPhysics = undefined;
      throw error;
    }));
  }

  /** Tells the server where the camera is. It is cheap enough to call every frame. */
  look(x: number, z: number): void {
    const now = localSeconds();
    if (this.#ending || now - this.#viewSentAt < VIEW_INTERVAL) return;
    if (Math.hypot(x - this.#view.x, z - this.#view.z) < VIEW_STEP) return;
    this.#view = { x, z };
    this.#viewSentAt = now;
    this.#room.send(MESSAGES.view, this.#view);
  }

  /** How far off a character at this point may be, at the latest tick applied. */
  boundAt(x: number, z: number): Bound {
    return this.replica.boundAt(x, z);
  }

  /** Asks something of the game's behaviours. The server drops any past four a second. */
  command(command: Command): void {
    if (!this.#ending) this.#room.send(MESSAGES.command, command);
  }

  /** Checks some rows against the server's truth. It gives nothing if this client was not sent that tick. */
  async audit(request: TruthRequest): Promise<Audit | undefined> {
    const truth = (await this.#room.request(MESSAGES.truth, request)) as Truth;
    this.#decode(() => this.#timeline.applyThrough(truth.tick));
    if (this.replica.tick.index !== truth.tick) return undefined;
    return auditReplica(this.replica, this.manifest.assets, request, truth, this.#room.state);
  }

  /** What the room's ticks since this one cost, and when they began. */
  async ticksAfter(index: number): Promise<TicksAnswer> {
    return (await this.#room.request(MESSAGES.ticks, index)) as TicksAnswer;
  }

  async close(): Promise<void> {
    this.#end();
    await this.closed;
  }

  readonly #advance = (): number => this.#timeline.advance(localSeconds());

  async #buildPhysics(known: Level | undefined): Promise<Physics> {
    const bare = known ?? (await fetchLevel(this.#url, this.manifest));
    const [level] = await Promise.all([fetchCollision(this.#url, bare), loadPhysics()]);
    if (this.#ending) throw new Error('The connection has ended.');
    const channels = this.manifest.play?.channels as PhysicsOptions['channels'];
    const physics = (this.physics = new Physics({ channels }));
    addLevel(physics, level, this.manifest.assets);
    this.props.mirrorIn(physics);
    return physics;
  }

  #beat(): void {
    if (!this.pilot) this.#room.input().send();
    this.#room.ping((milliseconds) => (this.pingMs = milliseconds));
  }

  /** Nothing after a bad packet can be trusted, so it ends the connection. */
  #decode<T>(action: () => T): T | undefined {
    if (this.#ending) return undefined;
    try {
      return action();
    } catch (error) {
      if (!(error instanceof StreamError)) throw error;
      this.#end(error);
      return undefined;
    }
  }

  #end(cause?: Error): void {
    if (this.#ending) return;
    this.#ending = { cause };
    this.#farewell = setTimeout(() => this.#finish(), FAREWELL_MS);
    void this.#room.leave();
  }

  #finish(): void {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#farewell);
    this.#seat.leave(new Error('The connection has ended.'));
    this.props.mirrorIn(undefined);
    this.physics?.dispose();
    this.physics = this.#loadingPhysics = undefined;
    this.#resolveClosed(this.#ending?.cause);
  }
}

function localSeconds(): number {
  return performance.now() / 1000;
}
