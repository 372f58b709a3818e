const ignore = (): void => {};

export const SILENT_LOG = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** A server's own metrics, by their names after `muster_`, with any labels. */
export async function readMetrics(url: string): Promise<Record<string, number>> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const lines = Array.from(text.matchAll(/^muster_(\S+) (.+)$/gm));
  return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
}
