// What any fragment in the manual may use without declaring it.
import type { Entity, Level, World } from '../../dist/types/index.js';
import type { Session } from '../../dist/types/browser.js';
import type { Connection } from '../../dist/types/client.js';
import type { Arena, Crowd, Game, Player } from '../../dist/types/server.js';

declare global {
  const arena: Arena;
  const canvas: HTMLCanvasElement;
  const connection: Connection;
  const crowd: Crowd;
  const entity: Entity;
  const game: Game;
  const level: Level;
  const player: Player;
  const row: number;
  const session: Session;
  const url: string;
  const world: World;
  const x: number;
  const z: number;
}
