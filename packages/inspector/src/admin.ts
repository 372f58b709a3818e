import type { Session } from '@muster/browser';
import { type Entity, type InspectedEntity, urlOn } from '@muster/shared';

type Connection = Session['connection'];

const READ_TIMEOUT_MS = 10_000;
/** A change of scene is answered once the new one is baked and built. */
const CHANGE_TIMEOUT_MS = 300_000;

export interface GameFacts {
  readonly scene: string | null;
  /** Empty if it cannot be changed. */
  readonly scenes: readonly string[];
  readonly crowd: number;
  /** Null if the crowd cannot be resized. */
  readonly maxCrowd: number | null;
}

/** Its message is fit to show. `status` is the HTTP one, or 0 if there was no answer. */
export class AdminFailure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The admin API of the process that holds a connection's room. */
export class Admin {
  readonly #token: string;
  readonly #signal: AbortSignal;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(token: string, signal: AbortSignal) {
    this.#token = token;
    this.#signal = signal;
  }

  readGame(connection: Connection): Promise<GameFacts> {
    return this.#ask(connection, 'GET', `/game?room=${encodeURIComponent(connection.roomId)}`);
  }

  setScene(connection: Connection, scene: string): Promise<void> {
    return this.#ask(connection, 'PUT', '/scene', { scene });
  }

  setCrowd(connection: Connection, size: number): Promise<GameFacts> {
    return this.#ask(connection, 'PUT', `${roomPath(connection)}/crowd`, { size });
  }

  setTimeOfDay(connection: Connection, time: string): Promise<void> {
    return this.#ask(connection, 'PUT', `${roomPath(connection)}/time-of-day`, { time });
  }

  readEntity(connection: Connection, entity: Entity): Promise<InspectedEntity> {
    return this.#ask(connection, 'GET', `${roomPath(connection)}/entities/${entity}`);
  }

  editEntity(connection: Connection, entity: Entity, changes: object): Promise<InspectedEntity> {
    return this.#ask(connection, 'PATCH', `${roomPath(connection)}/entities/${entity}`, changes);
  }

  /** One at a time, so that edits arrive in order, and no reading from before an edit is shown after it. */
  #ask<Answer>({ serverUrl }: Connection, method: string, path: string, body?: object): Promise<Answer> {
    const answer = this.#latest.then(() => this.#send(urlOn(serverUrl, `/admin${path}`), method, body));
    this.#latest = answer.catch(() => {});
    return answer as Promise<Answer>;
  }

  async #send(url: URL, method: string, body: object | undefined): Promise<unknown> {
    // No token has other characters, and `fetch` would throw on some.
    if (!/^[!-~]+$/.test(this.#token)) throw new AdminFailure(401, 'That is not a token.');
    const response = await fetch(url, {
      method,
      headers: {
        Authorization: `Bearer ${this.#token}`,
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.any([
        this.#signal,
        AbortSignal.timeout(body ? CHANGE_TIMEOUT_MS : READ_TIMEOUT_MS),
      ]),
    }).catch(() => {
      throw new AdminFailure(0, "The server's admin API cannot be reached.");
    });
    const answer = (await response.json().catch(() => undefined)) as { error?: string } | undefined;
    if (response.ok && (answer || response.status === 204)) return answer;
    const message = answer?.error ?? `The answer, with status ${response.status}, is not the admin API's.`;
    throw new AdminFailure(response.status, message);
  }
}

function roomPath({ roomId }: Connection): string {
  return `/rooms/${encodeURIComponent(roomId)}`;
}
