import { box, Builder } from './documents.ts';

/** Each foot slides back 0.6 in half a second, then swings forward through the air. */
export function walker(yaw = 0) {
  const builder = new Builder();
  const root = builder.node('root').setRotation([0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)]);
  const body = builder.node('body', root, builder.primitive(box([-0.3, 0.5, -0.1], [0.3, 2, 0.1])));
  const foot = (x) =>
    builder.node('foot', root, builder.primitive(box([x - 0.1, 0, -0.1], [x + 0.1, 0.1, 0.1])));
  const [front, middle, back, air] = [
    [0, 0, 0.3],
    [0, 0, 0],
    [0, 0, -0.3],
    [0, 0.2, 0],
  ];
  const times = [0, 0.25, 0.5, 0.75, 1];
  const steps = [
    [foot(-0.2), 'translation', times, [front, middle, back, air, front].flat()],
    [foot(0.2), 'translation', times, [back, air, front, middle, back].flat()],
  ];
  builder.clip('idle', [body, 'translation', [0, 1, 2], [0, 0, 0, 0, 0.05, 0, 0, 0, 0]]);
  return { builder, root, steps };
}
