// All that the demo takes from the engine beyond its public entries. A game of your own cannot import these.
export {
  CASCADE_COLORS,
  checkQuality,
  cssColorOf,
  isBindable,
  LOD_COLORS,
  OVERLAY_COLORS,
  OVERLAYS,
  PARKOUR_COLORS,
  type Slot,
  type TraversalRecord,
} from '@muster/browser';
