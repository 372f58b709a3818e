import { NO_ENTITY, rowOf } from 'muster';
import { type Crowd, despawn, distanceTo, face, goTo, runSpeedOf, wakeAfter } from 'muster/server';
import { type Column, FRAY } from './column.ts';
import { DUTY, setFoe, Soldier } from './soldier.ts';

/** Seconds between one company's setting off and the next's. It spreads their route planning over ticks. */
export const RIPPLE = 0.4;
/** Metres. A soldier stops this near to its post, and goes back to it from twice as far. */
const DRESSING = 0.3;
/** One that trails its company by more than this many metres runs to catch up. */
const TRAILING = 0.8;
const NOT_CALLED = -1;

/** A soldier in the ranks goes to its slot at its company's station. */
export function fallIn(crowd: Crowd, row: number, column: Column, marchingSpeed: number): void {
  const { serial, lag } = crowd.world.columns(Soldier);
  const company = column.companyOf(serial[row]);
  const { x, z } = column.postOf(column.stationOf(company), serial[row]);
  if (distanceTo(crowd, row, x, z) <= DRESSING * 2) return face(crowd, row, column.route.yaw);

  const trails = lag[row] > TRAILING;
  const runSpeed = runSpeedOf(crowd, row);
  goTo(crowd, row, x, z, trails || !column.isFull(company) ? runSpeed : marchingSpeed, DRESSING);
  if (trails) wakeAfter(crowd, row, lag[row] / (runSpeed - marchingSpeed));
  lag[row] = 0;
}

/** Sends the full companies from `first` on to their stations, one after another. */
export function moveUp(crowd: Crowd, column: Column, first: number): void {
  const { duty, serial, lag } = crowd.world.columns(Soldier);
  const { roster, route } = column;
  // By station: the metres that its company has to go in all, and how many go.
  const marches = new Float64Array(route.muster + 1);
  const counts = new Int32Array(route.muster + 1);
  for (let berth = 0; berth < roster.length; berth++) {
    const row = rowOf(roster[berth]);
    const station = stationIfCalled(crowd, row, column, first);
    if (station === NOT_CALLED) continue;
    const { x, z } = column.postOf(station, serial[row]);
    marches[station] += lag[row] = distanceTo(crowd, row, x, z);
    counts[station]++;
  }

  for (let berth = 0; berth < roster.length; berth++) {
    const row = rowOf(roster[berth]);
    const station = stationIfCalled(crowd, row, column, first);
    if (station === NOT_CALLED) continue;
    lag[row] -= marches[station] / counts[station];
    wakeAfter(crowd, row, first === 0 ? station * RIPPLE : 0);
    if (station !== FRAY) continue;
    duty[row] = DUTY.fight;
    column.fighters++;
  }
}

/** Despawns the last to have enlisted, until `strength` are left. */
export function dismiss(crowd: Crowd, column: Column, strength: number): void {
  const { duty, serial, berth } = crowd.world.columns(Soldier);
  const bySeniority = column.roster.toSorted((a, b) => serial[rowOf(a)] - serial[rowOf(b)]);
  const firstInRanks = column.charges * column.route.companySize;
  column.enlisted = Math.max(serial[rowOf(bySeniority[strength])], firstInRanks);
  column.roster = bySeniority.slice(0, strength);
  for (const [place, entity] of bySeniority.entries()) {
    const row = rowOf(entity);
    berth[row] = place;
    if (place < strength) continue;
    if (duty[row] === DUTY.fight) column.fighters--;
    setFoe(crowd, row, NO_ENTITY);
    despawn(crowd, row);
  }
}

function stationIfCalled({ world }: Crowd, row: number, column: Column, first: number): number {
  const { duty, serial } = world.columns(Soldier);
  const company = column.companyOf(serial[row]);
  const isCalled = duty[row] === DUTY.ranks && company >= first && column.isFull(company);
  return isCalled ? column.stationOf(company) : NOT_CALLED;
}
