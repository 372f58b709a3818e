import { type Crowd, feetHeightOf, findNeighbours, knockBack } from '@muster/crowd';
import { type Field, fieldForceAt, isOnce } from '@muster/physics';
import { type Entity, grown, type Point3, TICK_SECONDS } from '@muster/shared';

/** The channel that a field must act on, to move the crowd. */
const CHANNEL = 'pawn';
/** Kilograms, and metres from the feet to where a field is felt. */
const MASS = 80;
const CENTRE_HEIGHT = 0.9;
/** Metres per second: a character keeps its feet below the least, and is thrown no faster than the most. */
const SPEED = { least: 0.75, most: 49 };
/** The least climb, as a share of the speed, since it travels only while it is in the air. */
const LIFT = 0.45;
/** A lasting field throws each character once in this many ticks, by all that it has pushed since. */
const GUST_TICKS = 10;

const centre: Point3 = { x: 0, y: 0, z: 0 };
const push: Point3 = { x: 0, y: 0, z: 0 };
let rows = new Int32Array(0);

/** Throws the solid characters in a force field, and returns them. */
export function knockCrowd(crowd: Crowd, field: Field): Entity[] {
  const thrown: Entity[] = [];
  if (field.kind !== 'force' || field.channels?.includes(CHANNEL) === false) return thrown;
  const { shape, position } = field;
  const range =
    shape.kind === 'sphere' ? shape.radius : Math.hypot(shape.halfSize.x, shape.halfSize.y, shape.halfSize.z);
  const isLasting = !isOnce(field);
  const seconds = isLasting ? GUST_TICKS * TICK_SECONDS : 1;
  rows = grown(rows, crowd.world.capacity);

  for (let index = findNeighbours(crowd, position.x, position.z, range, rows) - 1; index >= 0; index--) {
    const row = rows[index];
    if (isLasting && (crowd.age + row) % GUST_TICKS !== 0) continue;
    centre.x = crowd.transforms.x[row];
    centre.y = feetHeightOf(crowd, row) + CENTRE_HEIGHT;
    centre.z = crowd.transforms.z[row];
    if (!fieldForceAt(field, centre, push, MASS)) continue;
    const speed = (Math.hypot(push.x, Math.max(push.y, 0), push.z) * seconds) / MASS;
    if (speed < SPEED.least) continue;
    const scale = (Math.min(1, SPEED.most / speed) * seconds) / MASS;
    const climb = Math.max(push.y * scale, Math.min(speed, SPEED.most) * LIFT);
    knockBack(crowd, row, push.x * scale, push.z * scale, climb);
    thrown.push(crowd.world.entities[row]);
  }
  return thrown;
}
