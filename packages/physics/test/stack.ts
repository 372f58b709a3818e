import { along, at, box } from './world.ts';

export const CRATE = { shape: box(0.4), mass: 20 };
export const addStack = (physics, count, base = at(), options = {}) =>
  Array.from({ length: count }, (_, index) =>
    physics.add({
      ...CRATE,
      position: along(base, at((index % 2) * 0.05, 0.4 + index * 0.8, 0)),
      ...options,
    }),
  );
