import type { Shown } from '@muster/viewer';

export interface Panel {
  /** Called with each new model. */
  show(shown: Shown): void;
  /** Called at each frame. */
  refresh?(): void;
}
