import type { DebugView } from '@muster/renderer';
import type { Quality, QualityChoice } from './quality.ts';

/** Whether there is a 3D picture, and if not, why. */
export type GraphicsStatus =
  | { readonly stage: 'starting' | 'drawing' | 'recovering' }
  /** It is `unavailable` if there never was a device. `problem` is a sentence for the visitor. */
  | { readonly stage: 'unavailable' | 'failed'; readonly problem: string };

/** The 3D picture's status, quality and debug view. */
export interface GraphicsSettings {
  readonly status: GraphicsStatus;
  /** The tier in use. */
  readonly quality: Quality;
  /** It may be set at any time, as may `debugView`. */
  qualityChoice: QualityChoice;
  debugView: DebugView;
  /** Whether the debug view's `timePasses` works on this adapter. */
  readonly canTimePasses: boolean;
  /** Starts again after it has given up. */
  retry(): void;
}
