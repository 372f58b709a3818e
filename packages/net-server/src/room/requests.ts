import {
  type Command,
  type Heartbeat,
  type JoinOptions,
  MESSAGES,
  type PlayAnswer,
  type TicksAnswer,
  type Truth,
  type TruthRequest,
  type Viewpoint,
} from '@muster/shared';
import type { Client } from 'colyseus';
import { z } from 'zod';
import {
  commandSchema,
  heartbeatSchema,
  joinOptionsSchema,
  playRequestSchema,
  tickIndexSchema,
  truthRequestSchema,
  viewpointSchema,
} from '../messages.ts';
import type { Guard } from './guard.ts';
import { LEAST_TRUTH_ROWS, LONGEST_WAIT, type Rations } from './rations.ts';

/** What a room does for its clients. What had to wait may be asked for one that has since left. */
export interface Services {
  look(client: Client, view: Viewpoint): void;
  follow(client: Client, options: Omit<JoinOptions, 'protocol'>): void;
  hear(client: Client, heartbeat: Heartbeat): void;
  truth(client: Client, request: TruthRequest): Promise<Truth | undefined>;
  ticks(after: number): TicksAnswer;
  command(command: Command): void;
  play(client: Client, name: string): PlayAnswer;
  watch(client: Client): void;
}

/** Holds each of the messages that are dear to answer to its own rate. */
export function serveRequests(guard: Guard, services: Services): void {
  guard.on(
    MESSAGES.view,
    viewpointSchema,
    keepLatest(guard, 'views', (client, view) => services.look(client, view)),
  );

  guard.on(MESSAGES.follow, joinOptionsSchema, (client, options) => services.follow(client, options));

  guard.on(
    MESSAGES.heartbeat,
    heartbeatSchema,
    keepLatest(guard, 'heartbeats', (client, heartbeat) => services.hear(client, heartbeat)),
  );

  function tellTruth<T>(client: Client, rows: number, answer: () => T): T | Promise<T> | void {
    const wait = guard.rationsOf(client).truthRows.borrow(Math.max(rows, LEAST_TRUTH_ROWS));
    if (wait > LONGEST_WAIT) return guard.expel(client, 'flood', 'Too many requests for the truth.');
    return after(wait, answer);
  }

  guard.on(MESSAGES.truth, truthRequestSchema, (client, request) =>
    tellTruth(client, request.rowCount, () => services.truth(client, request)),
  );

  guard.on(MESSAGES.ticks, tickIndexSchema, (client, index) =>
    tellTruth(client, 0, () => services.ticks(index)),
  );

  guard.on(MESSAGES.command, commandSchema, (client, command) => {
    if (guard.rationsOf(client).commands.take()) services.command(command);
  });

  guard.on(MESSAGES.play, playRequestSchema, (client, { name }) =>
    guard.rationsOf(client).plays.take() ? services.play(client, name) : { refusal: 'Wait a moment.' },
  );

  guard.on(MESSAGES.watch, z.undefined(), (client) => services.watch(client));
}

/** For a message that outdates the last: one that comes too soon waits for its turn, unless another replaces it. */
function keepLatest<T>(
  guard: Guard,
  ration: keyof Rations,
  handle: (client: Client, message: T) => void,
): (client: Client, message: T) => unknown {
  const waiting = new WeakMap<Client, T>();
  return (client, message) => {
    const isWaiting = waiting.has(client);
    waiting.set(client, message);
    if (isWaiting) return undefined;
    return after(guard.rationsOf(client)[ration].borrow(1), () => {
      const latest = waiting.get(client)!;
      waiting.delete(client);
      handle(client, latest);
    });
  };
}

/** With no wait it runs at once, so messages within their rates keep their order. */
function after<T>(seconds: number, action: () => T): T | Promise<T> {
  if (seconds === 0) return action();
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000).unref()).then(action);
}
