import { CASCADE_COLORS, LOD_COLORS } from '@muster/renderer';
import { type Overlay, OVERLAY_COLORS, PARKOUR_COLORS } from './colors.ts';

/** The colours of the debug views, as 0xRRGGBB in sRGB, for a page's own legend. */
export const DEBUG_LEGEND: {
  /** By level of detail, finest first. The last is that of impostors. */
  readonly lod: readonly number[];
  /** By shadow cascade, nearest first. */
  readonly cascades: readonly number[];
  /** For each overlay, by a word for what is drawn in it. */
  readonly overlays: Readonly<Record<Overlay, Readonly<Record<string, number>>>>;
  /** `drop` is the back ledge's height, and `free` and `hit` are sweeps. */
  readonly parkour: Readonly<Record<'ledge' | 'height' | 'depth' | 'drop' | 'free' | 'hit', number>>;
} = { lod: LOD_COLORS, cascades: CASCADE_COLORS, overlays: OVERLAY_COLORS, parkour: PARKOUR_COLORS };
