import type { ConnectOptions, PlayOptions, Published } from '@muster/net-client';
import type { Entity, Vantage } from '@muster/shared';
import type { QualityChoice } from './graphics/quality.ts';
import type { GraphicsStatus } from './graphics/settings.ts';
import type { GroundClick } from './pointing.ts';
import type { Session } from './session.ts';
import { checkOptions } from './visit/check-options.ts';
import { Visit, type VisitStatus } from './visit/visit.ts';

/** How a load is going. `share` runs from 0 to 1. */
export type Progress =
  | { readonly stage: 'joining' }
  | { readonly stage: 'downloading'; readonly share: number };

/** Where to draw, which server to join, and what to hear of. */
export interface MountOptions
  extends Pick<ConnectOptions, 'components' | 'viewRadius' | 'room' | 'token'>, Pick<PlayOptions, 'modes'> {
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
  /** Hears how each session's load is going. */
  readonly onProgress?: (progress: Progress) => void;
  /** Gets the first session, and each that replaces it after a rejoin. Tie listeners to its `signal`. */
  readonly onSession?: (session: Session) => void;
  /** Hears when the server is lost, waited for, back or given up. */
  readonly onStatus?: (status: VisitStatus) => void;
  /** A click or tap on the level's ground: in the 3D picture, or on the minimap when there is no picture. */
  readonly onGroundClick?: (place: GroundClick, session: Session) => void;
  /** A click or tap on a character. By default it is selected. */
  readonly onCharacterClick?: (character: Entity, session: Session) => void;
  /** Another character or none is selected, or the camera has begun or ceased to follow it. */
  readonly onSelectionChange?: (session: Session) => void;
  /** The `status` of `session.playing` has changed. */
  readonly onPlayChange?: (session: Session) => void;
  /** Gets what the game's subsystems publish: as each session starts, and whenever it has changed. */
  readonly onPublish?: (published: Published, session: Session) => void;
  /** Disposes of the visit, also while `mount` waits for a server. Default none. */
  readonly signal?: AbortSignal;
}

/** Joins a room and draws it, and joins again whenever the server is lost. It resolves once the first room is on view. */
export async function mount(options: MountOptions): Promise<Visit> {
  checkOptions(options);
  const visit = new Visit(options);
  await visit.started;
  return visit;
}
