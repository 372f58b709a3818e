import { type Asset, NO_ENTITY, type Point, rowOf, TICKS_PER_SECOND } from 'muster';
import {
  type Behaviour,
  type Crowd,
  despawn,
  face,
  type Outcome,
  shareOut,
  wakeAfter,
  walkSpeedOf,
} from 'muster/server';
import { isBlow, reachTo, strikeSparks } from '../blows.ts';
import { kindsAmong } from '../characters.ts';
import { clamp } from '../maths.ts';
import { isRallied } from '../rally.ts';
import { Spawner } from '../spawner.ts';
import { TEAM_COLORS } from '../teams.ts';
import { Catapults, type SavedCatapult } from './catapults.ts';
import { Column, type Route } from './column.ts';
import { fight, raiseDustOfCharges, victimOf } from './melee.ts';
import { dismiss, fallIn, moveUp, RIPPLE } from './ranks.ts';
import { DUTY, ERRAND, Health, setFoe, Soldier } from './soldier.ts';
import { blast, hurt, land, wound } from './wounds.ts';

/** The next company charges once a column's fighters are down to this share of one. */
const SPENT = 0.5;
/** The seconds that a company has to move up to the first halt. */
const MOVING_UP = 18;
/** The seconds after which one that was kept from its post tries again. */
const RETRY = 3;

interface SavedArmies {
  readonly columns: readonly Pick<Column, 'roster' | 'enlisted' | 'charges' | 'fighters' | 'ticksToWait'>[];
  readonly catapults: readonly SavedCatapult[];
  /** By team. */
  readonly spawned: readonly number[];
}

/**
 * Each column feeds companies to the front as fast as they are spent there, and gets a recruit at its rear for each
 * body that is cleared away. So neither side can run out, or win ground.
 */
export class Armies implements Behaviour {
  readonly name = 'armies';
  readonly component = Soldier;
  readonly #columns: readonly Column[];
  /** By team. */
  #spawners: readonly Spawner[] = [];
  #catapults: Catapults | undefined;
  /** That of the slowest kind, so that a company stays together. */
  #marchingSpeed = Infinity;

  constructor(routes: readonly Route[]) {
    this.#columns = routes.map((route) => new Column(route));
  }

  /** `startOf` says where each soldier stands at first. */
  populate(crowd: Crowd, startOf: (column: Column, serial: number) => Point): void {
    const { random, world } = crowd;
    const kinds = kindsAmong(crowd.assets);
    // Few models take a tint, so where there are several, each army has its own.
    const kindsOf = (team: number): Asset[] =>
      kinds.filter((_, kind) => kinds.length === 1 || kind % 2 === team);
    this.#spawners = [0, 1].map((team) => new Spawner(crowd, kindsOf(team)));
    for (const [index, column] of this.#columns.entries()) {
      // Columns that start unevenly worn do not all charge at once.
      const vigour = random.between(25, 100);
      const delay = random.next() * RIPPLE;
      for (let berth = 0; berth < column.route.strength; berth++) {
        const row = this.#enlist(crowd, index, berth, startOf(column, berth));
        const company = column.companyOf(berth);
        if (company === 0) world.columns(Health).points[row] = vigour;
        wakeAfter(crowd, row, delay + (company % 4) * RIPPLE);
      }
      column.ticksToWait = Math.floor(random.between(0.2, 1) * MOVING_UP * TICKS_PER_SECOND);
    }
    this.#catapults = new Catapults(crowd, this.#columns, (x, z) => blast(crowd, x, z, this.#columns));
  }

  /** Each column keeps its share, and loses or gains soldiers at its rear. */
  resize(crowd: Crowd, size: number): void {
    const strengths = this.#columns.map(({ route }) => route.strength);
    for (const [index, share] of shareOut(size, strengths).entries()) {
      const column = this.#columns[index];
      if (share < column.roster.length) dismiss(crowd, column, share);
      else if (share > column.roster.length) this.#reinforce(crowd, index, share);
    }
  }

  save(): SavedArmies {
    return {
      columns: this.#columns.map(({ roster, enlisted, charges, fighters, ticksToWait }) => ({
        roster,
        enlisted,
        charges,
        fighters,
        ticksToWait,
      })),
      catapults: this.#catapults!.save(),
      spawned: this.#spawners.map(({ count }) => count),
    };
  }

  restore(_crowd: Crowd, { columns, catapults, spawned }: SavedArmies): void {
    for (const [index, column] of this.#columns.entries()) Object.assign(column, columns[index]);
    for (const [team, spawner] of this.#spawners.entries()) spawner.count = spawned[team];
    this.#catapults!.restore(catapults);
  }

  onTick(crowd: Crowd): void {
    this.#catapults?.step(crowd);
    raiseDustOfCharges(crowd);
    for (const column of this.#columns) {
      if (column.ticksToWait > 0) column.ticksToWait--;
      else if (column.fighters <= column.route.companySize * SPENT) {
        column.closeRanks();
        if (!column.isFull(column.charges)) continue;
        column.charges++;
        column.ticksToWait = MOVING_UP * TICKS_PER_SECOND;
        moveUp(crowd, column, 0);
      }
    }
  }

  onWake(crowd: Crowd, row: number): void {
    const { duty, errand } = crowd.world.columns(Soldier);
    if (errand[row] === ERRAND.topple) {
      land(crowd, row);
    } else if (duty[row] === DUTY.fallen) {
      this.#replace(crowd, row);
    } else if (isRallied(crowd, row)) {
      setFoe(crowd, row, NO_ENTITY);
    } else if (duty[row] === DUTY.fight) {
      fight(crowd, row, this.#columnOf(crowd, row));
    } else {
      fallIn(crowd, row, this.#columnOf(crowd, row), this.#marchingSpeed);
    }
  }

  onOrderEnd(crowd: Crowd, row: number, outcome: Outcome): void {
    const { duty, errand } = crowd.world.columns(Soldier);
    if (duty[row] !== DUTY.fallen) errand[row] = ERRAND.none;
    if (duty[row] !== DUTY.ranks || isRallied(crowd, row)) return;
    face(crowd, row, this.#columnOf(crowd, row).route.yaw);
    if (outcome === 'blocked') wakeAfter(crowd, row, RETRY);
  }

  onClipEvent(crowd: Crowd, row: number, event: string): void {
    const victim = isBlow(crowd, row, event) ? victimOf(crowd, row) : -1;
    if (victim === -1) return;
    strikeSparks(crowd, row, reachTo(crowd, row, victim));
    wound(crowd, victim, this.#columnOf(crowd, victim), row);
  }

  /** By a player. */
  hurt(crowd: Crowd, row: number, damage: number, source: Point): void {
    hurt(crowd, row, this.#columnOf(crowd, row), damage, source);
  }

  #replace(crowd: Crowd, row: number): void {
    const soldiers = crowd.world.columns(Soldier);
    const index = soldiers.column[row];
    const column = this.#columns[index];
    const berth = soldiers.berth[row];
    const company = column.companyOf(column.enlisted);
    despawn(crowd, row);
    const entry = column.postOf(column.route.muster + 1, column.enlisted);
    wakeAfter(crowd, this.#enlist(crowd, index, berth, entry), 0);
    if (column.isFull(company)) moveUp(crowd, column, company);
  }

  /** They appear at their posts, since so many would be a crush at the entry. */
  #reinforce(crowd: Crowd, index: number, strength: number): void {
    const column = this.#columns[index];
    const { roster } = column;
    column.roster = new Int32Array(strength);
    column.roster.set(roster);
    for (let berth = roster.length; berth < strength; berth++) {
      const station = clamp(column.companyOf(column.enlisted) - column.charges + 1, 1, column.route.muster);
      this.#enlist(crowd, index, berth, column.postOf(station, column.enlisted));
    }
    for (const entity of column.roster) {
      const row = rowOf(entity);
      const isNew = crowd.world.columns(Soldier).berth[row] >= roster.length;
      if (isNew || crowd.world.columns(Soldier).duty[row] === DUTY.ranks)
        wakeAfter(crowd, row, crowd.random.next());
    }
  }

  #enlist(crowd: Crowd, index: number, berth: number, place: Point): number {
    const column = this.#columns[index];
    const { team, yaw } = column.route;
    const serial = column.enlisted++;
    const fights = column.companyOf(serial) < column.charges;
    const entity = this.#spawners[team].spawnAt(place, yaw, TEAM_COLORS[team], team);
    crowd.world.add(entity, Health);
    crowd.world.add(entity, Soldier, {
      column: index,
      berth,
      serial,
      duty: fights ? DUTY.fight : DUTY.ranks,
    });
    this.#marchingSpeed = Math.min(this.#marchingSpeed, walkSpeedOf(crowd, rowOf(entity)));
    column.roster[berth] = entity;
    if (fights) column.fighters++;
    return rowOf(entity);
  }

  #columnOf({ world }: Crowd, row: number): Column {
    return this.#columns[world.columns(Soldier).column[row]];
  }
}
