import { Physics } from '@muster/physics';
import {
  type Bound,
  type Command,
  type EffectRing,
  InputError,
  type Level,
  type Manifest,
  MAX_COMMAND_LENGTH,
  MESSAGES,
  type RoomFacts,
  StreamError,
  type TicksAnswer,
  timeOfDayAt,
  type Truth,
  type TruthRequest,
  type Welcome,
  type World,
} from '@muster/shared';
import { type Audit, auditReplica } from './audit.ts';
import { loadLevelPhysics } from './level-physics.ts';
import { ConnectionError } from './link/connection-error.ts';
import { type ConnectionStatus, Link, type Route } from './link/link.ts';
import { localSeconds } from './link/local-seconds.ts';
import { toResumeToken } from './link/resume-token.ts';
import type { JoinedRoom } from './matchmake.ts';
import type { Pilot } from './players/pilot.ts';
import { Players } from './players/players.ts';
import { type PlayOptions, Seat } from './players/seat.ts';
import { Props } from './props/props.ts';
import { type Published, PublishedReader } from './published.ts';
import { Replica } from './replica.ts';
import { Timeline } from './timeline.ts';

/** A live copy of a room's crowd. It needs no DOM and no GPU. */
export class Connection {
  readonly manifest: Manifest;
  /** The streamed entities. A client may add its own. */
  readonly world: World;
  /** @internal */
  readonly replica: Replica;
  /** The effects that the server has started in view. A client may start its own. */
  readonly effects: EffectRing;
  readonly players: Players;
  readonly props: Props;
  /** The collision of the level and the props, once `play` or a debug overlay has built it. It is never stepped. */
  physics: Physics | undefined;
  /** Resolves when the connection ends: with the cause, or with nothing after `close` or `detach`. */
  readonly closed: Promise<ConnectionError | undefined>;
  /** Bytes of the stream so far. */
  bytesReceived = 0;
  /** @internal Hears each packet of the stream as it arrives, for measurements. */
  onPacket: ((packet: Uint8Array) => void) | undefined;
  /** Called when `status` has changed. */
  onStatusChange: (() => void) | undefined;
  /** @internal A bot clears it. All is still decoded, but other players get no poses. */
  isDrawn = true;

  readonly #link: Link;
  readonly #timeline: Timeline;
  readonly #seat: Seat;
  readonly #published = new PublishedReader();
  #loadingPhysics: Promise<Physics> | undefined;
  #updatedAt = localSeconds();
  #resolveClosed!: (cause: ConnectionError | undefined) => void;

  /** @internal */
  constructor(route: Route, room: JoinedRoom, welcome: Welcome, world: World) {
    const { playerId: _id, isResumed: _isResumed, reconnectSeconds: _seconds, ...manifest } = welcome;
    this.manifest = manifest;
    this.world = world;
    this.replica = new Replica(this.world, manifest.level.size, manifest.assets, manifest.effects);
    this.effects = this.replica.effects;
    this.players = new Players(world, manifest.assets[manifest.play?.character ?? 0]);
    this.props = new Props(world, manifest.assets);
    this.#timeline = new Timeline(this.replica);
    this.closed = new Promise((resolve) => (this.#resolveClosed = resolve));
    this.#link = new Link(route, room, welcome, {
      isSpectator: () => !this.hasPlayer,
      onPacket: (packet, localTime) => {
        this.bytesReceived += packet.length;
        this.#decode(() => this.#timeline.receive(packet, localTime));
        if (!this.#link.isEnding) this.onPacket?.(packet);
      },
      onPing: () => this.#seat.idle(),
      onReturn: ({ playerId }) => {
        this.#timeline.restart();
        this.#seat.resume(playerId);
        this.#followState();
      },
      onStatusChange: () => this.onStatusChange?.(),
      onEnd: (cause) => this.#finish(cause),
    });
    this.#seat = new Seat(this.#link, manifest, this.props, welcome.playerId);
    this.#followState();
    this.#seat.idle();
  }

  get sessionId(): string {
    return this.#link.room.sessionId;
  }

  get roomId(): string {
    return this.#link.room.roomId;
  }

  /** Of the process that holds the room. The level and the assets come from there. */
  get serverUrl(): string {
    return this.#link.room.serverUrl;
  }

  /** For `connect`'s `resume`. It changes at each reconnection. Whoever has it can take this client's place. */
  get resumeToken(): string {
    return toResumeToken(this.#link.room.reconnectionToken);
  }

  /** While it is reconnecting, the picture holds, the pilot stands and commands are dropped. */
  get status(): ConnectionStatus {
    return this.#link.status;
  }

  /** Whether this client has a character: one that it plays, or after a resume one that waits for `play`. */
  get hasPlayer(): boolean {
    return this.#seat.hasPlayer;
  }

  /** The latest round trip. NaN until the first. */
  get pingMs(): number {
    return this.#link.pingMs;
  }

  /** Since the latest packet. A healthy server sends one every tick, unless this client sleeps. */
  get silentSeconds(): number {
    return this.#link.isAsleep ? 0 : localSeconds() - this.#link.heardAt;
  }

  get facts(): { tabs: number; players: number; tickMs: number } {
    const { tabs, tickMs } = this.#link.room.state;
    return { tabs, players: this.players.size, tickMs };
  }

  /** What the game's subsystems publish. It is a new object whenever any of it has changed. */
  get published(): Published {
    return this.#published.read(this.#link.room.state.published);
  }

  /** This client's own player, from `play` until `watch`, or until the game takes it away. */
  get pilot(): Pilot | undefined {
    return this.#seat.pilot;
  }

  /** Hours after midnight at a room time, by the server's clock. */
  timeOfDayAt(time: number): number {
    return timeOfDayAt(this.#link.room.state.day, time);
  }

  /** Call it once a frame. It applies the packets that are due, steps the pilot, and returns the room time to draw. */
  update(): number {
    const time = this.#decode(this.#advance) ?? this.replica.tick.time;
    const now = localSeconds();
    const seconds = now - this.#updatedAt;
    this.#updatedAt = now;
    this.pilot?.update(time, seconds);
    if (this.isDrawn) this.players.show(time, seconds, this.pilot);
    this.props.show(time, seconds);
    return time;
  }

  /** Takes a character. It rejects with an `InputError` if the server refuses. */
  async play(options: PlayOptions = {}): Promise<Pilot> {
    const pilot = await this.#seat.take(options, () => this.loadPhysics(options.level, options.scenery));
    this.#updatedAt = localSeconds();
    return pilot;
  }

  /** Gives the character up. */
  watch(): void {
    this.#seat.leave();
  }

  /** @internal Downloads the physics engine and builds the level's collision, once. A failure can be tried again. */
  loadPhysics(level?: Level, scenery?: Physics): Promise<Physics> {
    return (this.#loadingPhysics ??= this.#buildPhysics(level, scenery).catch((error: unknown) => {
      this.#loadingPhysics = undefined;
      throw error;
    }));
  }

  /** Tells the server where the camera is. It is cheap enough to call every frame. */
  look(x: number, z: number): void {
    this.#link.look(x, z);
  }

  /** For a hidden page: the server sends nothing until `wake`. The client keeps its seat and its character. */
  sleep(): void {
    this.#link.setAsleep(true);
  }

  wake(): void {
    this.#link.setAsleep(false);
  }

  /** How far off a character at this point may be, at the latest tick applied. */
  boundAt(x: number, z: number): Bound {
    return this.replica.boundAt(x, z);
  }

  /** Asks something of the game's behaviours. The server drops any past four a second. */
  command(command: Command): void {
    const { name, x, z } = command;
    // The server would expel this client for it.
    if (typeof name !== 'string' || name.length > MAX_COMMAND_LENGTH || ![x, z].every(Number.isFinite)) {
      throw new InputError(
        `A command needs a name of up to ${MAX_COMMAND_LENGTH} characters, and a finite x and z.`,
      );
    }
    this.#link.send(MESSAGES.command, { name, x, z });
  }

  /** @internal Checks some rows against the server's truth. It gives nothing if this client was not sent that tick. */
  async audit(request: TruthRequest): Promise<Audit | undefined> {
    if (this.status === 'reconnecting') return undefined;
    const { room } = this.#link;
    const truth = (await room.request(MESSAGES.truth, request).catch((error: unknown) => {
      if (room === this.#link.room && this.status === 'connected') throw error;
    })) as Truth | undefined;
    if (!truth || room !== this.#link.room) return undefined;
    this.#decode(() => this.#timeline.applyThrough(truth.tick));
    if (this.replica.tick.index !== truth.tick) return undefined;
    return auditReplica(this.replica, this.manifest.assets, request, truth, room.state);
  }

  /** @internal What the room's ticks since this one cost, and when they began. */
  async ticksAfter(index: number): Promise<TicksAnswer> {
    return (await this.#link.room.request(MESSAGES.ticks, index)) as TicksAnswer;
  }

  /** Leaves the room, and frees the character. */
  async close(): Promise<void> {
    this.#link.close();
    await this.closed;
  }

  /** For a page that unloads: it goes at once, and the server holds its seat and its character for `resumeToken`. */
  detach(): void {
    this.#link.detach();
  }

  readonly #advance = (): number => this.#timeline.advance(localSeconds());

  async #buildPhysics(level: Level | undefined, scenery: Physics | undefined): Promise<Physics> {
    const physics = scenery
      ? new Physics({ scenery })
      : await loadLevelPhysics(this.serverUrl, this.manifest, level);
    if (this.#link.isEnding) throw new Error('The connection has ended.');
    this.physics = physics;
    this.props.mirrorIn(physics);
    return physics;
  }

  #followState(): void {
    const { room } = this.#link;
    const receive = (state: RoomFacts): void => {
      if (this.isDrawn) this.players.receive(state);
      this.props.receive(state);
      this.#seat.receive(state);
    };
    this.props.follow(room);
    room.onStateChange(receive);
    receive(room.state);
  }

  /** Nothing after a bad packet can be trusted, so it ends the connection. */
  #decode<T>(action: () => T): T | undefined {
    if (this.#link.isEnding) return undefined;
    try {
      return action();
    } catch (error) {
      if (!(error instanceof StreamError)) throw error;
      const message = `The server sent what this client cannot read: ${error.message}.`;
      this.#link.close(new ConnectionError('bad-stream', message, { cause: error }));
      return undefined;
    }
  }

  #finish(cause: ConnectionError | undefined): void {
    this.#seat.leave(cause ?? new Error('The connection has ended.'));
    this.props.mirrorIn(undefined);
    this.physics?.dispose();
    this.physics = this.#loadingPhysics = undefined;
    this.#resolveClosed(cause);
  }
}
