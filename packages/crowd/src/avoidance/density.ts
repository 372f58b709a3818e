/** Characters count towards each other's density within this many metres, and less the further they are. */
export const DENSITY_RANGE = 1.5;
/** The square metres that those weights add up to. */
const WEIGHTED_AREA = (Math.PI * DENSITY_RANGE ** 2) / 2;

/** The constants of Weidmann's (1993) curve of walking speed, in people per square metre. */
const GAMMA = 1.913;
const JAM_DENSITY = 5.4;
/** Even in a jam a character may shuffle on, or the jam would never clear. */
const LEAST_SHARE = 0.15;
/** A loss of speed below this share is not worth a change of pace. */
const UNNOTICED = 0.12;

const STEPS_A_PERSON = 8;
const SHARES = Float32Array.from({ length: JAM_DENSITY * WEIGHTED_AREA * STEPS_A_PERSON }, (_, step) => {
  const density = (step / STEPS_A_PERSON + 1) / WEIGHTED_AREA;
  const share = 1 - Math.exp(-GAMMA * (1 / density - 1 / JAM_DENSITY));
  return share > 1 - UNNOTICED ? 1 : Math.max(share, LEAST_SHARE);
});

/** The least weighted count that slows anyone. */
export const NOTICED_CROWDING = SHARES.findIndex((share) => share < 1) / STEPS_A_PERSON;

/** The share of its free speed that a character keeps, given the weighted count of the others around it. */
export function speedShareAt(crowding: number): number {
  return SHARES[Math.min((crowding * STEPS_A_PERSON) | 0, SHARES.length - 1)];
}
