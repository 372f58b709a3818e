import { type Log, printable } from '@muster/shared';
import { pino } from 'pino';
import { prettyFactory } from 'pino-pretty';

export interface LogOptions {
  /** The least that is written. Default 'info'. */
  readonly level?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  /** Lines for people, or one JSON object a line. Default: 'pretty' on a terminal, and 'json' otherwise. */
  readonly format?: 'pretty' | 'json';
  /** @internal Text that is blanked wherever it turns up, such as the admin token. Default none. */
  readonly secrets?: readonly string[];
  /** @internal Default standard error. */
  readonly stream?: { write(text: string): unknown; readonly isTTY?: boolean };
}

const HIDDEN = '[hidden]';
const SECRET_FIELDS = ['token', 'adminToken', 'resumeToken', 'reconnectionToken', 'authorization', 'cookie'];

export function createLog({
  level = 'info',
  stream = process.stderr,
  format = stream.isTTY ? 'pretty' : 'json',
  secrets = [],
}: LogOptions = {}): Log {
  const inJson = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  const present = format === 'pretty' ? createPrettifier(Boolean(stream.isTTY)) : printable;
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      redact: { paths: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]), censor: HIDDEN },
    },
    {
      write(line) {
        const safe = inJson.reduce((text, secret) => text.replaceAll(secret, HIDDEN), line.trimEnd());
        stream.write(`${present(safe)}\n`);
      },
    },
  );
}

/** Only a stack may take several lines, and those are indented, so that no text can pass for another entry. */
function createPrettifier(isTerminal: boolean): (line: string) => string {
  const prettify = prettyFactory({
    ...(!isTerminal && { colorize: false }),
    singleLine: true,
    ignore: 'pid,hostname',
    translateTime: 'SYS:HH:MM:ss',
  });
  return (line) => {
    const stacks: string[] = [];
    const entry: unknown = JSON.parse(line, (key, value: unknown) => {
      if (typeof value !== 'string') return value;
      if (key !== 'stack') return printable(value);
      stacks.push(...value.split('\n').map((frame) => `    ${printable(frame)}`));
      return undefined;
    });
    const { err, ...rest } = entry as { err?: unknown };
    return [prettify(stacks.length > 0 ? rest : { ...rest, err }).trimEnd(), ...stacks].join('\n');
  };
}
