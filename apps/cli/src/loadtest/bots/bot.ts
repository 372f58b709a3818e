import type { Connection, Correction } from '@muster/net-client';
import { BitReader, Random, readPacketHeader, scramble, TAU } from '@muster/shared';
import { pause } from '../clock.ts';
import { noteProblem } from '../counts.ts';
import { Checker } from './checker.ts';
import type { Notebook } from './findings.ts';
import { Habits } from './habits.ts';
import type { BotSettings, Role } from './orders.ts';
import type { RoomWatch } from './room-watch.ts';
import { BotSocket } from './socket.ts';

const CHECK_INTERVAL_MS = 1000;
/** A bot that has stalled is checked this often until it is right, and has this long. */
const RECOVERY_INTERVAL_MS = 350;
const RECOVERY_MS = 10_000;
/** How long the end of a run waits for a bot that is reconnecting. */
const RETURN_MS = 2000;
/** Metres per second. */
const CAMERA_SPEED = 5;

const reader = new BitReader();

export interface Team extends Notebook {
  readonly settings: BotSettings;
  readonly isStalling: boolean;
}

/** A watcher's camera circles the level, so that cells change tier as they do for a visitor. */
export class Orbit {
  readonly #radius: number;
  readonly #start: number;

  constructor(random: Random, levelSize: number) {
    this.#radius = random.between(0.05, 0.5) * levelSize;
    this.#start = random.between(0, TAU);
  }

  show(connection: Connection, seconds: number): void {
    const angle = this.#start + (seconds * CAMERA_SPEED) / this.#radius;
    connection.look(Math.sin(angle) * this.#radius, Math.cos(angle) * this.#radius);
  }
}

/** Does what a page does, but for drawing, and checks a sample of the crowd each second. */
export class Bot {
  readonly role: Role;
  readonly connection: Connection;
  readonly watch: RoomWatch;
  /** Resolves when its first packet has come, or it has gone. */
  readonly arrived: Promise<void>;
  /** From the start of a stall until it is right again. */
  isStalled = false;

  readonly #team: Team;
  readonly #random: Random;
  readonly #orbit: Orbit;
  readonly #habits: Habits;
  readonly #gone = new AbortController();
  #seconds = 0;
  #frameAt = performance.now();
  #countedBytes = 0;
  #lastCorrection: Correction | undefined;
  #errand: Promise<unknown> | undefined;
  #isLeaving = false;
  #isPaused = false;

  constructor(role: Role, connection: Connection, watch: RoomWatch, team: Team) {
    this.role = role;
    this.connection = connection;
    this.watch = watch;
    this.#team = team;
    this.#random = new Random(scramble(role.id));
    this.#orbit = new Orbit(this.#random, connection.manifest.level.size);
    this.#habits = new Habits(this.#random, connection.manifest.level.size);

    connection.isDrawn = false;
    this.arrived = new Promise((resolve) => {
      this.#gone.signal.addEventListener('abort', () => resolve());
      connection.onPacket = (packet) => {
        resolve();
        if (!this.isStalled) watch.noteArrival(readPacketHeader(reader.open(packet)).index);
      };
    });
    connection.onStatusChange = () => this.#noteStatus();
    void connection.closed.then((cause) => this.#end(cause));
    void this.#patrol();
  }

  get hasGone(): boolean {
    return this.#gone.signal.aborted;
  }

  frame(): void {
    const { connection } = this;
    const { pilot } = connection;
    const { counts } = this.#team.findings;
    const frameAt = performance.now();
    const seconds = (frameAt - this.#frameAt) / 1000;
    this.#frameAt = frameAt;
    this.#seconds += seconds;
    counts.clientSeconds += seconds;
    counts.streamBytes += connection.bytesReceived - this.#countedBytes;
    this.#countedBytes = connection.bytesReceived;

    if (pilot) {
      counts.playerSeconds += seconds;
      this.#habits.steer(pilot.input, pilot.pose, seconds);
      connection.look(pilot.pose.x, pilot.pose.z);
      connection.update();
      this.#noteCorrection(pilot.corrections.at(-1));
    } else if (!this.role.plays) {
      // Its checks decode its packets, a second's worth at once: hundreds of crowds do not fit in the CPU's cache.
      this.#orbit.show(connection, this.#seconds);
    }
  }

  /** Waits for the check or the stall that is under way. A bot that is then still cut off has been dropped. */
  async settle(): Promise<void> {
    await this.#errand;
    const isCutOff = (): boolean => this.connection.status === 'reconnecting';
    if (isCutOff() && (await this.#wait(RETURN_MS)) && isCutOff()) await this.connection.close();
  }

  async leave(cut: boolean): Promise<void> {
    this.#isLeaving = true;
    this.#socket?.resume();
    if (cut) this.#socket?.cut();
    await this.connection.close();
  }

  get #socket(): BotSocket | undefined {
    return BotSocket.bySession.get(this.connection.sessionId);
  }

  /** A page that hears nothing for long takes a new socket, so that is part of a long stall. */
  #noteStatus(): void {
    if (this.connection.status === 'connected') {
      if (this.#isPaused) this.#socket?.pause();
    } else if (!this.isStalled && !this.#isLeaving) {
      this.#team.findings.counts.reconnections++;
    }
  }

  /** An update makes one at the most. */
  #noteCorrection(correction: Correction | undefined): void {
    if (!correction || correction === this.#lastCorrection) return;
    this.#lastCorrection = correction;
    if (this.isStalled) return;
    this.#team.findings.counts.corrections++;
    this.#team.findings.correctionMetres.push(correction.metres);
  }

  async #patrol(): Promise<void> {
    await this.arrived;
    // Bots check at different moments, so that the truth does not cost the server a spike of its own.
    if (!(await this.#wait(this.#random.between(0.1, 1) * CHECK_INTERVAL_MS))) return;
    const checker = new Checker(this.connection, this.#team, this.#random);
    const stallMs = this.#team.settings.stallSeconds * 1000;
    let stallAt = 0;
    let checkAt: number;
    do {
      checkAt = performance.now() + CHECK_INTERVAL_MS;
      await (this.#errand = checker.check(this.#isExcused));
      if (!this.role.stalls || !this.#team.isStalling || performance.now() < stallAt) continue;
      await (this.#errand = this.#stall(checker, stallMs));
      stallAt = performance.now() + this.#random.between(0.5, 1.5) * stallMs;
    } while (await this.#wait(checkAt - performance.now()));
  }

  /** A drop is counted as that, and a recovery has its own deadline. */
  readonly #isExcused = (): boolean => this.#isLeaving || this.hasGone || this.isStalled;

  async #stall(checker: Checker, milliseconds: number): Promise<void> {
    this.isStalled = this.#isPaused = true;
    this.#socket?.pause();
    await this.#wait(milliseconds);
    this.#isPaused = false;
    this.#socket?.resume();

    const resumedAt = performance.now();
    while (!this.#isLeaving && !this.hasGone) {
      const audit = await checker.check(this.#isExcused);
      const { counts, problems, recoveryMs } = this.#team.findings;
      const waited = performance.now() - resumedAt;
      // A bot that has been promised nothing yet has not been shown to be right.
      if (audit?.mismatches.length === 0 && (audit.compared > 0 || audit.unbounded === 0)) {
        counts.recoveries++;
        recoveryMs.push(waited);
        break;
      }
      if (waited > RECOVERY_MS) {
        counts.failedRecoveries++;
        noteProblem(problems, `A bot was not right ${RECOVERY_MS / 1000} s after its stall.`);
        break;
      }
      await this.#wait(RECOVERY_INTERVAL_MS);
    }
    this.isStalled = false;
  }

  /** Gives false if the bot has gone meanwhile. */
  #wait(milliseconds: number): Promise<boolean> {
    return pause(milliseconds, this.#gone.signal);
  }

  #end(cause: Error | undefined): void {
    this.#gone.abort();
    if (this.#isLeaving) return;
    const { counts, problems, lost } = this.#team.findings;
    counts.dropped++;
    lost.push(this.role.id);
    noteProblem(problems, cause?.message ?? 'A bot was still reconnecting at the end.');
  }
}
