import {
  Animator,
  Camera,
  CLIP_ROLES,
  createAnimationSample,
  sampleAnimation,
  TICK_SECONDS,
  Transform,
} from '@muster/shared';
import { Frustum, MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { aimCamera } from '../src/render/cameras.ts';
import { layOutField } from '../src/render/field.ts';
import { createPacketSource } from '../src/render/packets.ts';
import { planRun } from '../src/render/plan.ts';

const clips = CLIP_ROLES.map((name) => ({
  name,
  duration: 1,
  firstFrame: 0,
  frameCount: 30,
  groundSpeed: 1,
}));
const roles = Object.fromEntries(CLIP_ROLES.map((role, clip) => [role, clip]));
const layOut = (crowd) => layOutField(crowd, [{ asset: { index: 0, clips, roles } }]);

describe('the field', () => {
  const CROWD = 5000;
  const stage = layOut(CROWD);
  const { world, time } = stage;
  const { x, z } = world.columns(Transform);
  const rows = Array.from({ length: world.rowCount }, (_, row) => row);

  it('has 4 m² for each character', () => {
    expect(world.count(Animator)).toBe(CROWD);
    expect(rows.filter((row) => x[row] > 10 && x[row] < 50 && Math.abs(z[row]) < 50).length).toBeCloseTo(
      1000,
      -2,
    );
  });

  it('has a fifth of them in mid-fade throughout a tick', () => {
    for (const now of [time, time + TICK_SECONDS]) {
      const samples = rows.map((row) =>
        sampleAnimation(world.columns(Animator), row, clips, now, createAnimationSample()),
      );
      const fading = samples.filter(
        ({ weight, current, from }) => weight > 0.01 && weight < 0.99 && current.clip !== from.clip,
      );
      expect(fading).toHaveLength(CROWD / 5);
    }
  });

  it.each(['eye', 'overview'])("has the share in view from the %s that three.js's frustum finds", (name) => {
    const { viewpoint, inView } = aimCamera(name, stage, { width: 1920, height: 1080 });
    const camera = new PerspectiveCamera(MathUtils.radToDeg(Camera.fields.fieldOfView.initial), 16 / 9);
    camera.position.copy(viewpoint);
    camera.rotation.set(viewpoint.pitch, viewpoint.yaw, 0, 'YXZ');
    camera.updateMatrixWorld();
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const seen = rows.filter((row) =>
      [0, 1.8].every((y) => frustum.containsPoint(new Vector3(x[row], y, z[row]))),
    );
    expect(inView).toBeCloseTo(seen.length / CROWD, 3);
    expect(inView).toBeGreaterThanOrEqual(name === 'eye' ? 0.15 : 0.9);
    expect(inView).toBeLessThan(0.91);
  });
});

it('changes as many rows as asked with each packet, and not the same ones', () => {
  const { world, time } = layOut(1000);
  const applyPacket = createPacketSource(world, 100);
  const [first, second] = [0, 1].map(() => {
    const before = world.revisions.slice();
    applyPacket(time);
    return new Set(before.keys().filter((row) => world.revisions[row] !== before[row]));
  });
  expect([first.size, second.size]).toEqual([100, 100]);
  expect(first.intersection(second).size).toBeLessThan(25);
});

it('names each row that it leaves out, and runs it when asked', () => {
  const { cases, skipped } = planRun({}, false);
  expect(cases).toEqual([
    { scene: 'field', crowd: 500, rows: ['muster', 'reference', 'plain', 'three', 'three-clones'] },
    { scene: 'field', crowd: 20_000, rows: ['muster', 'reference', 'plain', 'three'] },
    { scene: 'field', crowd: 100_000, rows: ['muster'] },
    { scene: 'classic', rows: ['muster'] },
  ]);
  expect(skipped).toContainEqual({
    name: 'three',
    scene: 'field',
    crowd: 100_000,
    reason: expect.stringContaining('--rows three'),
  });
  expect(planRun({ crowd: [100_000], rows: ['three'] }, true)).toMatchObject({
    cases: [{ rows: ['three'] }],
    skipped: [],
  });
});
