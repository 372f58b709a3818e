import type { Session } from '@muster/browser';

/** What `openInspector` takes. */
export interface InspectorOptions {
  /** The panel goes at its end, and is as wide as it. Let it scroll, since the panel may be long. */
  readonly container: HTMLElement;
  /** The server's admin token. Default: the panel asks for it, and is read-only meanwhile. */
  readonly token?: string;
}

/** An open inspector. */
export interface Inspector {
  /** Removes the panel, and stops its timer and its requests. */
  dispose(): void;
}

/**
 * Opens a panel on the selected character's components. With the admin token it edits them, and the crowd's size, the
 * scene and the time of day. It carries on with each session that replaces this one. Its code is loaded by this call.
 */
export async function openInspector(session: Session, options: InspectorOptions): Promise<Inspector> {
  if (!session?.selection)
    throw new TypeError("openInspector needs a session first, such as a visit's `session`.");
  if (!options?.container) throw new TypeError('openInspector needs an element as its option "container".');
  const { Panel } = await import('./panel.ts');
  return new Panel(session, options);
}
