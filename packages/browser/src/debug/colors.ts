export type Overlay = 'colliders' | 'capsules' | 'sweeps' | 'fields' | 'corrections';

/** What each overlay's colours mean, as 0xRRGGBB in sRGB. */
export const OVERLAY_COLORS = {
  colliders: { static: 0x2ee6ff, stationary: 0xffe03d, movable: 0xff7b1f, off: 0x8c8c8c },
  capsules: { own: 0xffffff, others: 0xff6bd6 },
  sweeps: { free: 0x4dff5e, hit: 0xff3b30 },
  fields: { force: 0xffa11f, strain: 0xff2d6f, anchor: 0x3d8bff, sleep: 0xb18cff, kill: 0x111111 },
  corrections: { predicted: 0xff4df0, corrected: 0xe6ff3d },
} as const satisfies Record<Overlay, object>;

export const OVERLAYS = Object.keys(OVERLAY_COLORS) as readonly Overlay[];

/** The same for the parkour levels. `drop` is the back ledge's height, and the last two are sweeps. */
export const PARKOUR_COLORS = {
  ledge: 0xff3df2,
  height: 0x2ee6ff,
  depth: 0xffffff,
  drop: 0x6b8cff,
  ...OVERLAY_COLORS.sweeps,
} as const;
