// `muster/client`: the connection, with no DOM, GPU or renderer.
export {
  connect,
  type Connection,
  ConnectionError,
  type ConnectOptions,
  fetchLevel,
  rejoin,
  type RejoinOptions,
} from '@muster/net-client';
