// `muster/client`: the connection, with no DOM, GPU or renderer.
export {
  connect,
  type Connection,
  ConnectionError,
  type ConnectOptions,
  fetchLevel,
  type Pilot,
  type Published,
  rejoin,
  type SeenPlayer,
  type SeenProp,
} from '@muster/net-client';
export {
  type AnimationSample,
  createAnimationSample,
  drawnPlacement,
  heightAboveGround,
  sampleAnimation,
} from '@muster/shared';
