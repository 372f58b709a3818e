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
import { LEAST_TRUTH_ROWS, LONGEST_WAIT } from './rations.ts';

/** What a room does for its clients. `look` and `truth` may be called for one that has just left. */
export interface Services {
  look(client: Client, view: Viewpoint): void;
  follow(client: Client, options: Omit<JoinOptions, 'protocol'>): void;
  hear(client: Client, heartbeat: Heartbeat): void;
  truth(client: Client, request: TruthRequest): Truth | undefined;
  ticks(after: number): TicksAnswer;
  command(command: Command): void;
  play(client: Client, name: string): PlayAnswer;
  watch(client: Client): void;
}

/** Holds each of the messages that are dear to answer to its own rate. */
export function serveRequests(guard: Guard, services: Services): void {
  const waitingViews = new WeakMap<Client, Viewpoint>();

  guard.on(MESSAGES.view, viewpointSchema, (client, view) => {
    const isWaiting = waitingViews.has(client);
    waitingViews.set(client, view);
    if (isWaiting) return undefined;
    return after(guard.rationsOf(client).views.borrow(1), () => {
      services.look(client, waitingViews.get(client)!);
      waitingViews.delete(client);
    });
  });

  guard.on(MESSAGES.follow, joinOptionsSchema, (client, options) => services.follow(client, options));

  guard.on(MESSAGES.heartbeat, heartbeatSchema, (client, heartbeat) => services.hear(client, heartbeat));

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

/** With no wait it runs at once, so messages within their rates keep their order. */
function after<T>(seconds: number, action: () => T): T | Promise<T> {
  if (seconds === 0) return action();
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000).unref()).then(action);
}
