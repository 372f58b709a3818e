import { type Crowd, stepCrowd } from '@muster/crowd';
import {
  CLOSE_CODES,
  createDayClock,
  type Log,
  digestPlayers,
  type Manifest,
  MAX_BANKED_STEPS,
  MESSAGES,
  type PlayAnswer,
  printable,
  type Tick,
  TICKS_PER_SECOND,
  toMilliseconds,
  type Truth,
  type TruthRequest,
  type Welcome,
} from '@muster/shared';
import { type Client, Room } from 'colyseus';
import type { Arena } from './arena/arena.ts';
import { removePlayer } from './arena/player.ts';
import { stepArena } from './arena/step.ts';
import { Broadcaster } from './broadcaster.ts';
import { HeldSeats } from './clients/held-seats.ts';
import { nextTick, secondsLost } from './next-tick.ts';
import { Seats } from './players/seats.ts';
import { PropPublisher } from './props/publisher.ts';
import { cancelReservations, RESERVATION_SECONDS, type Ticket } from './room/admission.ts';
import { Guard } from './room/guard.ts';
import { completePage, createManifest } from './room/manifest.ts';
import { showToHost } from './room/open-room.ts';
import type { OpenRoom, RoomSettings } from './room/options.ts';
import { PUBLISH_TICKS, publishSubsystems } from './room/publish.ts';
import { serveRequests } from './room/requests.ts';
import { Shedder } from './room/shedder.ts';
import { Input, RoomState } from './state.ts';
import { TickLog } from './tick-log.ts';
import { sampleTruth } from './truth.ts';

export class CrowdRoom extends Room<{ state: RoomState }> {
  override state = new RoomState();
  override seatReservationTimeout = RESERVATION_SECONDS;

  readonly #options: RoomSettings;
  /** For what a client can cause. */
  readonly #clientLog: Log;
  readonly #open: OpenRoom;
  readonly #crowd: Crowd;
  readonly #arena: Arena | undefined;
  readonly #seats: Seats | undefined;
  readonly #props: PropPublisher | undefined;
  readonly #manifest: Manifest;
  readonly #broadcaster: Broadcaster;
  readonly #heldSeats: HeldSeats;
  readonly #guard: Guard;
  /** Room for one stall's inputs while the last one's still wait. Colyseus drops the oldest past that. */
  readonly #inputs = this.defineInput(Input, { bufferMaxSize: 3 * MAX_BANKED_STEPS });
  readonly #shedder = new Shedder();
  readonly #tickLog = new TickLog();
  #tick: Tick;
  #isRunning = false;
  #isClosed = false;

  constructor(options: RoomSettings, clientLog: Log, isMain: boolean) {
    super();
    this.#options = options;
    this.#clientLog = clientLog;
    this.autoDispose = !isMain;
    this.maxClients = options.maxClients;
    this.state.day.assign(options.day ?? createDayClock());
    const crowd = (this.#crowd = options.createCrowd({ isMain }));
    const arena = (this.#arena = options.createArena?.(crowd));
    this.#tick = crowd.tick;
    this.state.time = toMilliseconds(crowd.tick.time);
    this.#seats = arena && new Seats(arena, this.state.players);
    this.#props = arena && new PropPublisher(arena, this.state);
    this.#manifest = {
      ...createManifest(crowd, options.publishLevel?.(crowd.level), this.#seats?.terms),
      page: completePage(options.page?.(), arena),
    };
    this.#broadcaster = new Broadcaster(crowd, (client) => {
      options.onFault?.('not-reading', this.#open);
      this.kickClient(client.sessionId, CLOSE_CODES.notReading);
    });
    this.#heldSeats = new HeldSeats(this, options.reconnectSeconds);
    this.#open = showToHost(this, {
      isMain,
      crowd,
      arena,
      close: (code = CLOSE_CODES.roomClosed) => this.#close(code),
    });
    this.#guard = new Guard(this, (client, offence, reason) => {
      clientLog.warn({ room: this.roomId, client: client.sessionId, reason }, 'A client is expelled');
      options.onFault?.(offence, this.#open);
    });
    crowd.faults.listener = ({ kind, name, hook, error, isFirst }) => {
      const message = `The ${kind} "${printable(`${name}`)}" threw in ${hook}. Its later errors are only counted.`;
      if (isFirst) options.log.error({ room: this.roomId, [kind]: name, err: error }, message);
      options.onFault?.(kind, this.#open);
    };
  }

  override onCreate(): void {
    serveRequests(this.#guard, {
      look: (client, view) => this.#broadcaster.look(client, view),
      follow: (client, wish) => {
        this.#heldSeats.confirm(client);
        this.#broadcaster.follow(client, { ...wish, budget: this.#options.budget });
      },
      hear: (client, heartbeat) => this.#broadcaster.hear(client, heartbeat),
      truth: (client, request) => this.#truthFor(client, request),
      ticks: (after) => this.#tickLog.after(after),
      command: (command) => this.#crowd.commands.push(command),
      play: (client, name) => this.#seat(client, name),
      watch: (client) => this.#seats?.vacate(client.sessionId),
    });
    this.#fitTimerToClients(true);
    // Only while it has a timestep: set any earlier, it starts a second clock that starves the first.
    this.patchRate = null;
    this.#fitTimerToClients();
    this.#options.onOpen?.(this.#open);
  }

  override onJoin(client: Client): void {
    const { view, viewRadius } = client.auth as Ticket;
    this.#welcome(client, false);
    this.#broadcaster.follow(client, { view, viewRadius, budget: this.#options.budget });
  }

  override onDrop(client: Client, code?: number): void {
    if (this.#isClosed) return;
    this.#broadcaster.remove(client);
    this.#fitTimerToClients();
    const isPlayer = this.#seats?.playerIdOf(client) !== undefined;
    if (this.#heldSeats.hold(client, code, isPlayer)) this.#options.onFault?.('drop', this.#open);
  }

  override checkReconnectionToken(token: string): string {
    this.#heldSeats.claim(token);
    return super.checkReconnectionToken(token);
  }

  override onReconnect(client: Client): void {
    // Colyseus reads `WebSocket.OPEN` next, and Node 20 has no such global.
    globalThis.WebSocket ??= client.ref.constructor as typeof WebSocket;
    this.#heldSeats.release(client);
    this.#welcome(client, true);
    this.#options.onFault?.('reconnection', this.#open);
  }

  override onLeave(client: Client): void {
    this.#heldSeats.release(client);
    if (this.#isClosed) return;
    this.#broadcaster.remove(client);
    this.#seats?.vacate(client.sessionId);
    this.#fitTimerToClients();
  }

  override onBeforeShutdown(): void {
    void this.#close(CLOSE_CODES.shutdown);
  }

  /** The monitor and Colyseus's development mode close a room this way. */
  override disconnect(code?: number): Promise<unknown> {
    this.#free();
    cancelReservations(this);
    return super.disconnect(code);
  }

  override async onDispose(): Promise<void> {
    this.#free();
    await this.#options.beforeDispose?.();
  }

  override onUncaughtException(error: Error, source: string): void {
    const cause = error.cause instanceof Error ? error.cause : error;
    const closing = source === 'setFixedTimestep';
    const message = closing ? 'A tick threw, so its room closes' : `A room's ${source} threw`;
    (closing ? this.#options.log : this.#clientLog).error({ room: this.roomId, err: cause }, message);
    this.#options.onFault?.('room', this.#open);
    if (closing) void this.#close(CLOSE_CODES.roomClosed, cause);
  }

  #welcome(client: Client, isResumed: boolean): void {
    const { reconnectSeconds } = this.#options;
    const playerId = this.#seats?.playerIdOf(client);
    this.#fitTimerToClients();
    this.#broadcaster.add(client);
    this.#guard.watch(client);
    client.send(MESSAGES.manifest, {
      ...this.#manifest,
      isResumed,
      playerId,
      reconnectSeconds,
    } satisfies Welcome);
  }

  /** Call it whenever `clients` has changed. An empty room has no timer, and its clock skips the pause. */
  #fitTimerToClients(shouldRun = this.clients.length > 0 && !this.#isClosed): void {
    if (shouldRun === this.#isRunning) return;
    this.#isRunning = shouldRun;
    if (!shouldRun) return this.setTimestep();
    this.clock.tick();
    this.clock.elapsedTime = toMilliseconds(this.#tick.time);
    this.setFixedTimestep(() => this.#step(), TICKS_PER_SECOND);
  }

  async #close(code: number, cause?: Error): Promise<void> {
    this.#free(cause);
    await this.disconnect(code);
  }

  /** Not left to `onDispose`, which waits for the matchmaker: the next room may be opened before that. */
  #free(cause?: Error): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#fitTimerToClients();
    const arena = this.#arena;
    for (const step of [
      () => arena?.players.forEach((player) => removePlayer(arena, player)),
      () => this.#options.onClose?.(this.#open, cause),
      () => this.#crowd.subsystems.dispose(),
      () => arena?.physics.dispose(),
    ]) {
      try {
        step();
      } catch (error) {
        this.#options.log.error({ room: this.roomId, err: error }, 'A room threw as it closed');
      }
    }
  }

  #step(): void {
    // After a stall several steps are due at once, and Colyseus runs them all whatever the first one did.
    if (!this.#isRunning) return;
    const started = performance.now();
    const previous = this.#tick;
    this.#tick = nextTick(previous, this.clock.elapsedTime);
    this.#seats?.move(this.#inputs, this.#tick);
    for (const client of this.clients) {
      if (this.#seats?.playerIdOf(client) === undefined) this.#inputs.get(client.sessionId).clear();
    }
    if (this.#arena) stepArena(this.#arena, this.#tick);
    else stepCrowd(this.#crowd, this.#tick);
    this.#publishFacts();
    const streamBytes = this.#broadcaster.send(this, this.#tick, this.#shedder.level);

    const milliseconds = performance.now() - started;
    this.#tickLog.add(this.#tick.index, started, milliseconds, this.#shedder.level);
    const lostSeconds = secondsLost(previous, this.#tick);
    this.#shedder.noteTick(milliseconds / 1000, lostSeconds);
    this.#options.onTick?.(
      {
        milliseconds,
        lostSeconds,
        shedLevel: this.#shedder.level,
        streamBytes,
      },
      this.#open,
    );
  }

  #publishFacts(): void {
    this.state.tabs = this.clients.length;
    this.state.time = toMilliseconds(this.#tick.time);
    this.#seats?.publish(this.#tick);
    this.#props?.publish();
    if (this.#tick.index % PUBLISH_TICKS === 0) publishSubsystems(this.#crowd, this.state.published);
    if (this.#tick.index % TICKS_PER_SECOND === 0) this.state.tickMs = this.#tickLog.meanMs(TICKS_PER_SECOND);
  }

  #seat(client: Client, name: string): PlayAnswer {
    if (!this.#seats) return { refusal: 'This game can only be watched.' };
    return this.#seats.take(client, name, (client.auth as Ticket).account);
  }

  /** Between ticks a player may come or go, which no client can know of yet. So it waits for the end of one. */
  async #truthFor(client: Client, request: TruthRequest): Promise<Truth | undefined> {
    await this.#tickLog.next();
    const { world, assets } = this.#crowd;
    const viewer = this.#broadcaster.viewerOf(client);
    if (!viewer) return undefined;
    const players = { count: this.state.players.size, digest: digestPlayers(this.state.players) };
    return { ...sampleTruth(world, assets, this.#tick, viewer, request), players };
  }
}
