export { type Audit, auditReplica, type Mismatch } from './audit.ts';
export { connect, type Connection, type ConnectOptions } from './connection.ts';
export { Replica } from './replica.ts';
