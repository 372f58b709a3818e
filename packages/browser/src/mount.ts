import type { ConnectOptions, PlayOptions } from '@muster/net-client';
import type { Vantage } from '@muster/shared';
import type { GraphicsStatus } from './graphics/graphics.ts';
import type { QualityChoice } from './graphics/quality.ts';
import type { Session, SessionListeners } from './session.ts';
import { Visit, type VisitStatus } from './visit/visit.ts';

export type Progress =
  | { readonly stage: 'joining' }
  | { readonly stage: 'downloading'; readonly share: number };

export interface MountOptions
  extends
    Pick<ConnectOptions, 'components' | 'viewRadius' | 'room' | 'token'>,
    Pick<PlayOptions, 'modes'>,
    SessionListeners {
  /** Gets the 3D picture. Size it with CSS. */
  readonly canvas: HTMLCanvasElement;
  /** Gets the minimap, even in a browser with no WebGPU. Size it with CSS. Default none. */
  readonly minimap?: HTMLCanvasElement;
  /** Gets the other players' names. Lay it over the canvas with CSS. Default none. */
  readonly names?: HTMLElement;
  /** Default: where the page came from. */
  readonly serverUrl?: string;
  /** Default `auto`, which starts from the adapter and follows the frame time. */
  readonly quality?: QualityChoice;
  /** Where the camera starts. Default: where the level says. */
  readonly vantage?: Vantage;
  /** Hears when the 3D picture starts, is being rebuilt on a new device, or is given up for the minimap. */
  readonly onGraphicsStatus?: (status: GraphicsStatus) => void;
  readonly onProgress?: (progress: Progress) => void;
  /** Gets the first session, and each that replaces it after a rejoin. Tie listeners to its `signal`. */
  readonly onSession?: (session: Session) => void;
  /** Hears when the server is lost, waited for, back or given up. */
  readonly onStatus?: (status: VisitStatus) => void;
  /** Disposes of the visit, also while `mount` waits for a server. Default none. */
  readonly signal?: AbortSignal;
}

/** Joins a room and draws it, and joins again whenever the server is lost. It resolves once the first room is on view. */
export async function mount(options: MountOptions): Promise<Visit> {
  const visit = new Visit(options);
  await visit.started;
  return visit;
}
