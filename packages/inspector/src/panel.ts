import type { Session } from '@muster/browser';
import { type Entity, NO_ENTITY } from '@muster/shared';
import { Admin, AdminFailure } from './admin.ts';
import { addCharacterChooser, NO_ID } from './character-chooser.ts';
import { Frame } from './frame.ts';
import { GameControls } from './game-controls.ts';
import type { Inspector, InspectorOptions } from './index.ts';
import { keepToken, readKeptToken } from './kept-token.ts';
import { readReplica } from './read-replica.ts';
import type { Attempt, Row } from './row.ts';
import { Sheet } from './sheet.ts';

const REFRESH_MS = 200;
const REFRESHES_PER_GAME_READING = 5;

/** What a sheet was made for. */
interface Subject {
  readonly session: Session;
  readonly entity: Entity;
  /** Its id on the server, if it is read from there. */
  readonly remote: Entity | undefined;
  readonly sheet: Sheet;
}

/** What an accepted token gives. */
interface Access {
  readonly admin: Admin;
  readonly game: GameControls;
}

/** Keeps the frame in step with the session, the selection and the server. */
export class Panel implements Inspector {
  readonly #life = new AbortController();
  readonly #frame: Frame;
  readonly #chooser: Row;
  readonly #expanded = new Map<string, boolean>();
  readonly #timer: ReturnType<typeof setInterval>;
  /** Of the first session, since a later one may be on another process of the cluster. */
  readonly #homeUrl: string;
  #session: Session;
  #isOver = false;
  #subject: Subject | undefined;
  #access: Access | undefined;
  #isPolling = false;
  #polls = 0;
  /** What is under way, why the latest change was refused, and why the server cannot be read. */
  #progress = '';
  #refusal = '';
  #trouble = '';

  constructor(session: Session, { container, token }: InspectorOptions) {
    this.#session = this.#attend(session);
    this.#homeUrl = session.connection.serverUrl;
    this.#frame = new Frame(container, {
      onUnlock: (typed) =>
        void this.#attempt(() => this.#unlock(typed).then(() => keepToken(this.#homeUrl, typed))),
      onLock: () => void this.#attempt(() => this.#lock()),
    });
    this.#chooser = addCharacterChooser(this.#frame.controls, () => this.#session, this.#attempt);
    this.#timer = setInterval(() => document.hidden || this.#refresh(), REFRESH_MS);
    this.#refresh();
    const known = token ?? readKeptToken(this.#homeUrl);
    if (known) void this.#attempt(() => this.#unlock(known));
  }

  dispose(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    clearInterval(this.#timer);
    this.#subject?.sheet.dispose();
    this.#frame.dispose();
  }

  get #isConnected(): boolean {
    return !this.#isOver && this.#session.connection.status === 'connected';
  }

  #attend(session: Session): Session {
    this.#isOver = false;
    void session.connection.closed.then(() => (this.#isOver ||= session === this.#session));
    return session;
  }

  async #unlock(token: string): Promise<void> {
    const admin = new Admin(token, this.#life.signal);
    const facts = await admin.readGame(this.#session.connection);
    this.#life.signal.throwIfAborted();
    const say = (text: string): void => void (this.#progress = text);
    const parts = {
      parent: this.#frame.controls,
      admin,
      session: () => this.#session,
      attempt: this.#attempt,
      say,
    };
    this.#access?.game.dispose();
    this.#access = { admin, game: new GameControls(parts, facts) };
    this.#frame.showLock(true);
  }

  #lock(): void {
    keepToken(this.#homeUrl);
    this.#access?.game.dispose();
    this.#access = undefined;
    this.#trouble = '';
    this.#frame.showLock(false);
  }

  readonly #attempt: Attempt = async (change) => {
    this.#refusal = '';
    try {
      await change();
    } catch (error) {
      if (!this.#lockIfRefused(error)) this.#refusal = (error as Error).message;
    }
    this.#progress = '';
    this.#refresh();
  };

  #lockIfRefused(error: unknown): boolean {
    if (!(error instanceof AdminFailure && error.status === 401)) return false;
    this.#lock();
    this.#refusal = 'The server does not accept that token.';
    return true;
  }

  #refresh(): void {
    if (this.#life.signal.aborted) return;
    while (this.#session.successor) this.#session = this.#attend(this.#session.successor);
    const { time, timeOfDay } = this.#session.stats();
    const subject = this.#followSelection();
    if (subject && subject.remote === undefined)
      subject.sheet.show(readReplica(subject.session, subject.entity, time));
    this.#access?.game.showTime(timeOfDay);
    this.#frame.showMessages(this.#progress || this.#describeState(), this.#refusal || this.#trouble);
    if (this.#access && this.#isConnected && !this.#isPolling) void this.#poll(this.#access);
  }

  #followSelection(): Subject | undefined {
    const session = this.#session;
    const { connection } = session;
    const { entity = NO_ENTITY, id = null } = session.selection.describe() ?? {};
    const admin = this.#access?.admin;
    const remote = admin && id !== null ? connection.replica.roster.serverEntityAt(id) : undefined;
    this.#chooser.show(id ?? NO_ID);
    const previous = this.#subject;
    if (previous?.session === session && previous.entity === entity && previous.remote === remote)
      return previous;

    previous?.sheet.dispose();
    if (entity === NO_ENTITY) return (this.#subject = undefined);
    if (previous && previous.entity !== entity) this.#refusal = '';
    const sheet = new Sheet({
      folder: this.#frame.fields,
      assets: connection.manifest.assets,
      expanded: this.#expanded,
      attempt: this.#attempt,
      edit: async (changes) => (await admin!.editEntity(connection, remote!, changes)).components,
    });
    return (this.#subject = { session, entity, remote, sheet });
  }

  async #poll(access: Access): Promise<void> {
    const { connection } = this.#session;
    const { remote, sheet } = this.#subject ?? {};
    const isCurrent = (): boolean => access === this.#access && !this.#life.signal.aborted;
    this.#isPolling = true;
    try {
      if (remote !== undefined) sheet!.show((await access.admin.readEntity(connection, remote)).components);
      if (this.#polls++ % REFRESHES_PER_GAME_READING === 0) {
        const facts = await access.admin.readGame(connection);
        if (isCurrent()) access.game.show(facts);
        this.#trouble = '';
      }
    } catch (error) {
      // The stream is about to tell of a character or a room that is gone.
      const isGone = error instanceof AdminFailure && error.status === 404;
      if (isCurrent() && !isGone && !this.#lockIfRefused(error)) this.#trouble = (error as Error).message;
    }
    this.#isPolling = false;
  }

  #describeState(): string {
    if (!this.#isConnected) return 'Waiting for the server.';
    if (!this.#subject) return 'Select a character to see its fields.';
    if (!this.#access) return 'Read-only: the fields that this tab is sent.';
    return this.#subject.remote === undefined ? "Read-only: a player, or one of the page's own." : '';
  }
}
