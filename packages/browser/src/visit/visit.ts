import { connect, type Connection, ConnectionError, type ConnectOptions, rejoin } from '@muster/net-client';
import type { MountOptions } from '../mount.ts';
import { pause } from '../pause.ts';
import type { Session } from '../session.ts';
import { followPage } from './follow-page.ts';
import { keepSeat, readKeptSeat } from './kept-seat.ts';
import { openSession } from './open-session.ts';
import { takePlace } from './places.ts';

/** A download that a dying server breaks off may fail this long before the socket does. */
const NOTICE_LOSS_MS = 1000;

/** How a visit stands with its server. */
export type VisitStatus =
  /** `missed` says why this is not the room that was asked for. */
  | { readonly stage: 'connected'; readonly missed?: ConnectionError }
  /** The server may still hold its seat. The session goes on, and its picture stands still. */
  | { readonly stage: 'reconnecting' }
  /** It is in no room because of `cause`, and is trying for one. `failure` is that of the latest try. */
  | { readonly stage: 'rejoining'; readonly cause: ConnectionError; readonly failure?: ConnectionError }
  /** No further try would help. */
  | { readonly stage: 'ended'; readonly cause: Error };

/** A page's stay on a server. It has one session after another, since a server that restarts may serve another world. */
export class Visit {
  /** @internal Resolves with the first session. */
  readonly started: Promise<Session>;
  /** Resolves when it gives up, with the cause, or after `dispose`, with nothing. */
  readonly ended: Promise<Error | undefined>;

  readonly #options: MountOptions;
  readonly #serverUrl: string;
  readonly #place: string;
  readonly #life = new AbortController();
  readonly #start = Promise.withResolvers<Session>();
  #status: VisitStatus = { stage: 'connected' };
  #session: Session | undefined;
  #connection: Connection | undefined;
  #name: string;
  #wasPlaying = false;

  /** @internal */
  constructor(options: MountOptions) {
    const { canvas, serverUrl = location.origin, room, signal } = options;
    signal?.throwIfAborted();
    this.#place = takePlace(canvas, serverUrl, this.#life.signal);
    signal?.addEventListener('abort', () => this.dispose(), { signal: this.#life.signal });
    const kept = readKeptSeat(this.#place);
    this.#options = options;
    this.#serverUrl = serverUrl;
    this.#name = kept?.name ?? '';
    this.started = this.#start.promise;
    this.ended = this.#stay({ room, resume: kept?.resume })
      .catch((cause: Error) => {
        this.#start.reject(cause);
        if (this.#life.signal.aborted) return undefined;
        this.#report({ stage: 'ended', cause });
        return cause;
      })
      .finally(() => this.dispose());
  }

  /** As `onStatus` last heard it. */
  get status(): VisitStatus {
    return this.#status;
  }

  /** The latest. Do not keep it: a rejoin replaces it. */
  get session(): Session {
    return this.#session!;
  }

  /** Leaves the room, frees the player, stops drawing and releases the GPU. The canvas may then be mounted again. */
  dispose(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.#start.reject(this.#life.signal.reason);
    keepSeat(this.#place);
    this.#session?.dispose();
    void this.#connection?.close();
  }

  async #stay(first: Pick<ConnectOptions, 'room' | 'resume'>): Promise<undefined> {
    this.#options.onProgress?.({ stage: 'joining' });
    let seat = first;
    let cause: ConnectionError | undefined;
    for (;;) {
      const connection = await this.#join(seat, cause);
      const outcome = await this.#attend(connection);
      if (!outcome) return undefined;
      cause = outcome === 'returned' ? undefined : outcome;
      if (cause?.canRejoin === false) throw cause;
      // Taking the seat back would start a tug of war.
      const resume = cause?.reason === 'replaced' ? undefined : connection.resumeToken;
      seat = { room: connection.roomId, resume };
    }
  }

  async #join(seat: ConnectOptions, lost: ConnectionError | undefined): Promise<Connection> {
    const { components, viewRadius, token, vantage } = this.#options;
    const { signal } = this.#life;
    const camera = this.#session?.camera;
    const view = camera ? { x: camera.x, z: camera.z } : vantage && { x: vantage.focusX, z: vantage.focusZ };
    const options = { ...seat, components, viewRadius, token, view, signal };

    // The first try is apart, since `rejoin` does not tell why it has passed over a room.
    const first = lost ?? (await connect(this.#serverUrl, options).catch(passOnUnlessMendable));
    if (!(first instanceof ConnectionError)) {
      this.#adopt(first, { stage: 'connected' });
      return first;
    }
    const onAttempt = (_attempt: number, failure?: ConnectionError): void =>
      this.#report({ stage: 'rejoining', cause: first, failure });
    const connection = await rejoin(this.#serverUrl, options, { signal, onAttempt });
    const isElsewhere = !lost && seat.room !== undefined && seat.room !== connection.roomId;
    this.#adopt(connection, { stage: 'connected', ...(isElsewhere && { missed: first }) });
    return connection;
  }

  #adopt(connection: Connection, status: VisitStatus): void {
    this.#connection = connection;
    // It may have been disposed of between the welcome and now.
    if (this.#life.signal.aborted) void connection.close();
    this.#report(status);
    this.#life.signal.throwIfAborted();
  }

  /** Shows a room for as long as its connection lasts. */
  async #attend(connection: Connection): ReturnType<typeof followPage> {
    const { signal } = this.#life;
    const outcome = followPage(connection, {
      signal,
      // Only while it is away, since a duplicated tab gets a copy of the storage and would take the seat.
      onAway: (isAway) => {
        const name = this.#session?.playing.name ?? this.#name;
        keepSeat(this.#place, isAway ? { resume: connection.resumeToken, name } : undefined);
      },
      onStatusChange: () => this.#report({ stage: connection.status }),
    });

    let session: Session;
    try {
      session = await openSession(connection, this.#options, this.#session, signal);
    } catch (error) {
      signal.throwIfAborted();
      const end = await Promise.race([outcome, pause(NOTICE_LOSS_MS, signal)]);
      if (end) return end;
      if (connection.status !== 'reconnecting') throw error;
      connection.detach();
      return new ConnectionError('lost', 'The connection to the server was lost.', { cause: error });
    }

    if (signal.aborted) session.dispose();
    signal.throwIfAborted();
    const { playing } = session;
    playing.name = this.#session?.playing.name ?? this.#name;
    if (this.#session) this.#session.successor = session;
    this.#session = session;
    this.#options.onSession?.(session);
    this.#start.resolve(session);
    if (!signal.aborted && playing.isOffered && (this.#wasPlaying || connection.hasPlayer))
      void playing.start();

    const end = await outcome;
    this.#wasPlaying = playing.isWanted;
    return session.signal.aborted ? undefined : end;
  }

  #report(status: VisitStatus): void {
    this.#status = status;
    if (!this.#life.signal.aborted) this.#options.onStatus?.(status);
  }
}

function passOnUnlessMendable(error: unknown): ConnectionError {
  if (error instanceof ConnectionError && error.canRejoin) return error;
  throw error;
}
