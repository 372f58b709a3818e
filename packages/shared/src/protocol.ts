import type { ClipTable } from './animation/clip.ts';
import type { EffectKind } from './effects/kind.ts';
import type { Asset } from './level.ts';
import { TAU } from './math.ts';
import type { PlayerPose } from './player-pose.ts';
import type { PropsFacts } from './props.ts';
import { PLAYER_STEPS_PER_SECOND, TICKS_PER_SECOND } from './tick.ts';
import type { DayClock } from './time-of-day.ts';
import type { Component } from './world/component.ts';

/** Raised with every change to the messages or the stream, so that a stale page is told to reload. */
export const PROTOCOL_VERSION = 9;

/** Bytes of the stream that a client may be sent in any second, by default and at the least. */
export const DEFAULT_BUDGET = 128_000;
export const MIN_BUDGET = 1000;

export const ROOM_NAME = 'muster';

/** The most that a client may send in one message: the transport's `maxPayload`. */
export const MAX_MESSAGE_BYTES = 4096;

/** Why the server closed a socket. The first is Colyseus's own, and the second the WebSocket standard's. */
export const CLOSE_CODES = {
  shutdown: 4001,
  oversized: 1009,
  roomClosed: 4100,
  badMessage: 4101,
  flooding: 4102,
  notReading: 4103,
  replaced: 4104,
} as const;

/** Why the server refused a join: the HTTP status of its answer, and the `code` of the error that a client gets. */
export const REFUSALS = {
  badRequest: 480,
  version: 481,
  unauthorised: 482,
  roomFull: 483,
  serverFull: 484,
  noSuchRoom: 485,
} as const;

export const MESSAGES = {
  /** To a client, once a socket: the `Welcome`. */
  manifest: 'manifest',
  /** To a client, each tick: a packet of the stream. A number, since it is shorter on the wire. */
  packet: 0,
  /** To a client, when they change: the addresses of all the processes that share matchmaking. */
  servers: 'servers',
  /** From a client: the `Viewpoint` that decides how precisely each cell is sent. */
  view: 'view',
  /** From a client whose seat is resumed: the `view` and `viewRadius` of `JoinOptions`. Its stream waits for them. */
  follow: 'follow',
  /** From a client: a `Heartbeat`. */
  heartbeat: 'heartbeat',
  /** From a client: a `Command`, which the game's behaviours get at the next tick. */
  command: 'command',
  /** From a client: a `PlayRequest`, answered with a `PlayAnswer`. */
  play: 'play',
  /** From a client: it gives up its character. */
  watch: 'watch',
  /** From a client: a `TruthRequest`, answered with the `Truth`. */
  truth: 'truth',
  /** From a client: a tick's index, answered with a `TicksAnswer` of those since. */
  ticks: 'ticks',
} as const;

export interface Viewpoint {
  readonly x: number;
  readonly z: number;
}

/** Of a command's name. */
export const MAX_COMMAND_LENGTH = 64;

/** What a client asks of the game at a place on the level, such as a rally. */
export interface Command {
  readonly name: string;
  readonly x: number;
  readonly z: number;
}

export interface JoinOptions {
  readonly protocol: number;
  readonly view: Viewpoint;
  /** Metres around the viewpoint. Absent for the whole level. */
  readonly viewRadius?: number;
}

/** What Muster's stock page says of a game, and what it offers. */
export interface PageOptions {
  /** Default: the game's name. */
  readonly title?: string;
  /** A sentence or two of plain text, for a first visit. Default: one that suits any crowd. */
  readonly about?: string;
  /** The name of the command that a click on the ground sends. Help shows it as a verb, such as `rally`. Default none. */
  readonly command?: string;
  /** What players are offered beside moving. Default: both if a rule has `onAction`, and else neither. */
  readonly actions?: readonly ('slash' | 'throw')[];
}

export interface Manifest {
  /** How the game wants to be shown. */
  readonly page?: PageOptions;
  /** The rest of the level is at `path`, relative to the server's root, for clients that want it. */
  readonly level: { readonly size: number; readonly path?: string };
  readonly assets: readonly Asset[];
  /** The replicated fields of the game's own components. */
  readonly components: readonly Component[];
  /** The kinds of effect, the built-in ones included. */
  readonly effects: readonly EffectKind[];
  /** Absent from a game that can only be watched. */
  readonly play?: {
    /** The index of the players' asset. */
    readonly character: number;
    /** @internal The game's own collision channels. */
    readonly channels: object;
    /** The players' `MovementSettings`. */
    readonly movement: object;
    /** @internal The names of the mover's modes. */
    readonly modes: readonly string[];
    /** @internal Those of its state. */
    readonly fields: readonly string[];
    /** @internal The mover's chooser table. */
    readonly chooser: object;
  };
}

export interface Welcome extends Manifest {
  /** Whether this socket has taken over an earlier one's seat. */
  readonly isResumed: boolean;
  /** The player that came with that seat. */
  readonly playerId?: number;
  /** How long the server holds a dropped player's seat. */
  readonly reconnectSeconds: number;
}

/** A client sends one after every so many packets. The server sends nothing more to one that is far behind with them. */
export const PACKETS_PER_HEARTBEAT = TICKS_PER_SECOND;

export interface Heartbeat {
  /** How many this socket has received. */
  readonly packets: number;
  /** Whether it wants nothing for now. */
  readonly asleep: boolean;
}

/** A client that has missed this many ticks in a row drops the characters that the next packet does not describe. */
export const STALE_TICKS = 2 * TICKS_PER_SECOND;

/** In UTF-16 code units, as a text field counts them. */
export const MAX_NAME_LENGTH = 24;

export interface PlayRequest {
  /** If it is blank, the server chooses one. */
  readonly name: string;
}

/** `model` is the character's, with the features and traversals that a manifest leaves out. */
export type PlayAnswer = { readonly id: number; readonly model: ClipTable } | { readonly refusal: string };

/** The most steps that a player may make up for at once, after a stall. */
export const MAX_BANKED_STEPS = PLAYER_STEPS_PER_SECOND / 2;

/** Schema carries a pose's angle, phase, rate and fade as whole numbers of these steps. */
export const POSE_STEPS = { yaw: TAU / 0x10000, phase: 1 / 0xffff, rate: 1 / 64, fade: 0.01 } as const;

/** A player in the room's state, by its id. */
export interface PlayerFacts extends Readonly<PlayerPose> {
  readonly name: string;
  readonly tint: number;
  /** Milliseconds by which the pose is older than the state's `time`, since inputs come unevenly. */
  readonly lag: number;
  /** For its owner alone: the mover's whole state, exactly, in the order of the manifest's `fields`. */
  readonly mover?: ArrayLike<number>;
}

/** The room's Schema state. */
export interface RoomFacts extends PropsFacts {
  /** Every connected client, bots included. */
  readonly tabs: number;
  /** The room time of the latest tick, in milliseconds. */
  readonly time: number;
  readonly players: ReadonlyMap<string, PlayerFacts>;
  /** The mean cost of a tick over the last second. */
  readonly tickMs: number;
  readonly day: DayClock;
  /** JSON, by the name of the subsystem that gave it. */
  readonly published: ReadonlyMap<string, string>;
}

export const MAX_TRUTH_ROWS = 1000;

export interface TruthRequest {
  readonly firstRow: number;
  /** At most `MAX_TRUTH_ROWS`. */
  readonly rowCount: number;
  /** Describes only the characters in or near the view, and stops after this many. Default: it describes all. */
  readonly limit?: number;
}

export interface TrueCharacter {
  readonly entity: number;
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
  /** Above the ground. Null without an `Elevation`. */
  readonly height: number | null;
  /** Null without an `Animator`. */
  readonly pose: { readonly asset: number; readonly clip: number; readonly phase: number } | null;
}

/** The server's own state, read straight from its world, so that a client can check the stream against it. */
export interface Truth {
  readonly tick: number;
  readonly time: number;
  /** The viewpoint that this tick's packet was made for. */
  readonly view: Viewpoint;
  /** Null for the whole level. */
  readonly viewRadius: number | null;
  /** Whether every cell in view was as precise as its distance asks: not while a budget binds or a view fills in. */
  readonly unconstrained: boolean;
  /** One past the highest row that the server has used. */
  readonly rowCount: number;
  /** How many entities are streamed in all. */
  readonly population: number;
  /** One past the last row that this answer covers. */
  readonly endRow: number;
  /** Every streamed entity in those rows is in one of these two. Those `elsewhere` are well out of view. */
  readonly elsewhere: readonly number[];
  readonly characters: readonly TrueCharacter[];
  /** Of the players in the room's state at that tick, by `digestPlayers`. */
  readonly players?: { readonly count: number; readonly digest: number };
}

export const REMEMBERED_TICKS = 30 * TICKS_PER_SECOND;

export interface TickRecord {
  readonly index: number;
  /** When it began, on the clock of `TicksAnswer`. */
  readonly startMs: number;
  /** What it cost, sending included. */
  readonly milliseconds: number;
  /** How much detail the room was shedding: 0 for none. */
  readonly shedLevel: number;
}

export interface TicksAnswer {
  /** The server's steady clock as it answered, in milliseconds since 1970. */
  readonly clockMs: number;
  /** Oldest first, and at most the latest `REMEMBERED_TICKS`. */
  readonly ticks: readonly TickRecord[];
}

/** One of an entity's components, as the admin API gives it. A value that is not finite is null. */
export interface InspectedComponent extends Component {
  readonly values: Readonly<Record<string, number | null>>;
}

export interface InspectedEntity {
  readonly entity: number;
  readonly components: readonly InspectedComponent[];
}
