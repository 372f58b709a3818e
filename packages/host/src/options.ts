import type { Log } from '@muster/shared';
import { chooseAdminToken } from './admin/token.ts';
import type { Reporter } from './bake-assets.ts';
import { createLog } from './logs/create-log.ts';
import type { RoomsOptions } from './rooms/rooms.ts';
import type { SaveOptions } from './save/keeper.ts';

/** What a game is run with, on a server of its own or on yours. */
export interface ServiceOptions extends Omit<RoomsOptions, 'redis'>, SaveOptions {
  /** Where bakes are kept from one start to the next. Default: nowhere. */
  readonly cacheDirectory?: string;
  /** The most bytes of the stream that a client gets in any second, or `Infinity`. Default 128,000. */
  readonly budget?: number;
  /** The most clients in one room. Default 250. */
  readonly maxClients?: number;
  /** Opens `/admin`, and any `/monitor`. At least 12 printable ASCII characters. Default: a random one. */
  readonly adminToken?: string;
  /** Any logger with pino's `debug`, `info`, `warn` and `error`. Default: pino, on standard error. */
  readonly log?: Log;
  /** Hears of each bake, and what is amiss with a model. Default: the log does. */
  readonly reporter?: Reporter;
}

export type Settings = ServiceOptions & Required<Pick<ServiceOptions, 'adminToken' | 'log' | 'reporter'>>;

export function settle(options: ServiceOptions): Settings {
  const adminToken = chooseAdminToken(options.adminToken);
  const { log = createLog({ secrets: [adminToken] }) } = options;
  const {
    reporter = { info: (text: string) => log.info({}, text), warn: (text: string) => log.warn({}, text) },
  } = options;
  return { ...options, adminToken, log, reporter };
}
