export interface Health {
  /** `degraded` still serves, so a supervisor should leave it running. `down` takes nobody in. */
  readonly status: 'ok' | 'degraded' | 'down';
  /** A sentence for each. Anyone may read them, so they name no path and no address. */
  readonly problems?: readonly string[];
}

/** Each entry is a problem's sentence, or false while there is no such problem. */
type Problems = readonly (string | false | undefined)[];

export function judgeHealth({ down, degraded }: { down: Problems; degraded: Problems }): Health {
  const problems = [...down, ...degraded].filter((problem) => typeof problem === 'string');
  if (problems.length === 0) return { status: 'ok' };
  return { status: down.some(Boolean) ? 'down' : 'degraded', problems };
}
