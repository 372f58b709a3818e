// `muster/browser`: a game on a canvas.
export {
  CAMERA_ACTIONS,
  COMMON_CONTEXT,
  type Controls,
  DEBUG_LEGEND,
  type GraphicsStatus,
  mount,
  type MountOptions,
  PLAY_ACTION,
  PLAYER_ACTIONS,
  PLAYER_CONTEXT,
  type Progress,
  type QualityChoice,
  type Session,
  SPECTATOR_ACTIONS,
  SPECTATOR_CONTEXT,
  type Stats,
  type Visit,
  type VisitStatus,
} from '@muster/browser';
export { type Inspector, type InspectorOptions, openInspector } from '@muster/inspector';
