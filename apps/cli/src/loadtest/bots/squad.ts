import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Connection, loadLevelPhysics, type PlayOptions } from '@muster/net-client';
import { PLAYER_STEP_SECONDS, TICK_SECONDS } from '@muster/shared';
import { Bot, type Team } from './bot.ts';
import { createFindings } from './findings.ts';
import type { BotSample, BotSettings, JoinResult, Role } from './orders.ts';
import { RoomWatch } from './room-watch.ts';
import { BotSocket } from './socket.ts';

/** Each run of the timer gives some of the bots a frame, so that their messages are spread as people's are. */
const SLICE_MS = 5;
const SLICES_A_STEP = Math.round((PLAYER_STEP_SECONDS * 1000) / SLICE_MS);
const SLICES_A_TICK = Math.round((TICK_SECONDS * 1000) / SLICE_MS);
const READING_INTERVAL_MS = 250;
const FIRST_PACKET_MS = 15_000;

/** The bots of one process. */
export class Squad implements Team {
  readonly settings: BotSettings;
  findings = createFindings();
  isStalling = false;

  readonly #bots = new Map<number, Bot>();
  readonly #watches = new Map<string, RoomWatch>();
  readonly #sceneries = new WeakMap<RoomWatch, Promise<PlayOptions['scenery']>>();
  #slicedAt = performance.now();
  #sampledAt = performance.now();
  #cpu = process.cpuUsage();

  constructor(settings: BotSettings) {
    this.settings = settings;
    setInterval(() => this.#runSlices(), SLICE_MS);
    setInterval(() => void this.#readRooms(), READING_INTERVAL_MS);
  }

  async join(role: Role): Promise<JoinResult> {
    const { url, token, view, latency } = this.settings;
    const started = performance.now();
    let joinMs: number | undefined;
    try {
      // The matchmaker is asked over HTTP, which the socket's delay does not reach.
      if (latency > 0) await sleep(2 * latency);
      const connection = await connect(url, { token, viewRadius: view });
      const bot = new Bot(role, connection, this.#watchOf(connection), this);
      this.#bots.set(role.id, bot);
      void connection.closed.then(() => this.#bots.delete(role.id));
      await Promise.race([bot.arrived, sleep(FIRST_PACKET_MS, undefined, { ref: false })]);
      if (connection.bytesReceived === 0) {
        await bot.leave(false);
        return { failure: 'The server gave it a seat, and sent no stream.' };
      }
      joinMs = performance.now() - started;
      if (role.plays) await connection.play({ name: `Bot ${role.id}`, scenery: await this.#sceneryOf(bot) });
      return { joinMs };
    } catch (error) {
      return { joinMs, failure: (error as Error).message };
    }
  }

  async leave(id: number, cut: boolean): Promise<void> {
    await this.#bots.get(id)?.leave(cut);
  }

  async settle(): Promise<void> {
    await Promise.all([this.#readRooms(), ...[...this.#bots.values()].map((bot) => bot.settle())]);
    await this.#readRooms();
  }

  sample(): BotSample {
    const { findings } = this;
    const bots = [...this.#bots.values()];
    const [sampledAt, cpu] = [this.#sampledAt, this.#cpu];
    this.findings = createFindings();
    this.#sampledAt = performance.now();
    this.#cpu = process.cpuUsage();
    BotSocket.countBytes(findings.counts);
    return {
      ...findings,
      servers: [...new Set(bots.map(({ connection }) => connection.serverUrl))],
      clients: bots.length,
      players: bots.filter(({ connection }) => connection.pilot).length,
      seconds: (this.#sampledAt - sampledAt) / 1000,
      cpuSeconds: (this.#cpu.user + this.#cpu.system - cpu.user - cpu.system) / 1e6,
      residentBytes: process.memoryUsage.rss(),
    };
  }

  /** A player has a frame for each of its steps, and a watcher one for each tick. */
  #runSlices(): void {
    const previous = this.#slicedAt;
    this.#slicedAt = performance.now();
    this.findings.lateMs.push(Math.max(0, this.#slicedAt - previous - SLICE_MS));
    const [from, to] = [Math.floor(previous / SLICE_MS), Math.floor(this.#slicedAt / SLICE_MS)];
    for (const bot of this.#bots.values()) {
      const period = bot.role.plays ? SLICES_A_STEP : SLICES_A_TICK;
      const { id } = bot.role;
      if (Math.floor((from + id) / period) < Math.floor((to + id) / period)) bot.frame();
    }
  }

  #watchOf({ roomId }: Connection): RoomWatch {
    const watch = this.#watches.get(roomId) ?? new RoomWatch(roomId, this, this.settings.sharesClock);
    this.#watches.set(roomId, watch);
    return watch;
  }

  async #readRooms(): Promise<void> {
    const readers = new Map<RoomWatch, Bot>();
    for (const bot of this.#bots.values()) {
      const rival = readers.get(bot.watch);
      if (!rival || fitnessToRead(bot) > fitnessToRead(rival)) readers.set(bot.watch, bot);
    }
    for (const [id, watch] of this.#watches) if (!readers.has(watch)) this.#watches.delete(id);
    await Promise.all([...readers].map(([watch, bot]) => watch.read(bot.connection)));
  }

  /** The players in a room share its level's collision, which none of them changes. */
  #sceneryOf({ watch, connection }: Bot): Promise<PlayOptions['scenery']> {
    let scenery = this.#sceneries.get(watch);
    if (!scenery) {
      scenery = loadLevelPhysics(connection.serverUrl, connection.manifest);
      this.#sceneries.set(watch, scenery);
      scenery.catch(() => this.#sceneries.delete(watch));
    }
    return scenery;
  }
}

/** A bot that is stalled, or may soon be, would hold up its room's answer. */
function fitnessToRead({ connection, isStalled, role }: Bot): number {
  if (connection.status !== 'connected' || isStalled) return 0;
  return role.stalls ? 1 : 2;
}
