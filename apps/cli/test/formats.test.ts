// The fixtures stand for files that users have. Never make them again: a new version gets new ones beside them.
// The saves among them are opened by saves.test.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { inspectModelFile } from '@muster/assets';
import { chooseAction, createTraversalChooser } from '@muster/character';
import { readChooser } from '@muster/host';
import { readBakedModel, trianglesOf } from '@muster/shared';
import { expect, it } from 'vitest';
import {
  Bindings,
  COMMON_CONTEXT,
  PLAYER_CONTEXT,
  SPECTATOR_CONTEXT,
} from '../../../packages/browser/src/index.ts';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const openBaked = (name) => readBakedModel(readFileSync(fixture(`${name}-v2.muster`)));
const checksumOf = (...arrays) => arrays.reduce((sum, array) => crc32(array, sum), 0);

function factsOf({ kind, vertices, indices, lods, images, boneCount }) {
  const { positions, normals, uvs, colors, joints, weights } = vertices;
  return {
    kind,
    boneCount,
    triangles: lods.map(trianglesOf),
    mesh: checksumOf(positions, normals, uvs, colors, joints, weights, indices),
    images: checksumOf(...images.map(({ bytes }) => bytes)),
  };
}

it('opens a baked character of version 2', async () => {
  const knight = await openBaked('knight');
  expect(factsOf(knight)).toEqual({
    kind: 'animated',
    boneCount: 27,
    triangles: [4220, 1888, 846, 378, 168],
    mesh: 3119778925,
    images: 0,
  });
  expect(knight.roles).toMatchObject({ idle: 0, walk: 1, attack: 2, death: 3, throw: 2 });
  expect(knight.clips).toMatchObject([
    { name: 'Fall', firstFrame: 0, frameCount: 10 },
    { name: 'Walk', duration: expect.closeTo(0.9), groundSpeed: expect.closeTo(1.26) },
    { name: 'Slash', events: [{ name: 'strike', time: 0.5 }] },
    { name: 'Death', rootMotion: expect.arrayContaining([-0.67811]) },
    {
      name: 'Vault_Stand',
      traversal: {
        entry: [0, 0.3],
        contacts: { ledge: 0.5, back: 0.8 },
        obstacle: { distance: 0.697, height: 1, depth: 0.3 },
        rise: expect.arrayContaining([0.9687]),
        hands: [[-0.384, 0.411, 0.187]],
      },
    },
  ]);
  expect(knight.features).toMatchObject({ rowCounts: [28, 28, 34, 0, 32], hasFeet: true });
  expect(checksumOf(knight.features.rows)).toBe(1129811129);
  // They are computed, so their last bits may change. The weights tell a matrix from its transpose.
  expect(knight.matrices.reduce((sum, value, at) => sum + value * (1 + (at % 7)), 0)).toBeCloseTo(
    15549.07,
    1,
  );
});

it('opens a textured model and a sphere of version 2', async () => {
  const [post, ball] = await Promise.all(['post', 'ball'].map(openBaked));
  expect([post, ball].map(factsOf)).toEqual([
    { kind: 'model', boneCount: 1, triangles: [58], mesh: 533813363, images: 896044855 },
    { kind: 'mesh', boneCount: 0, triangles: [192], mesh: 1414322494, images: 3366541844 },
  ]);
  expect(post.materials).toMatchObject([
    { name: 'Wood', diffuseMap: { image: 0, wrapU: 'repeat' }, normalMap: { image: 1, scale: 1 } },
  ]);
  expect(ball.sphere).toMatchObject({ radius: expect.closeTo(0.5), errors: { length: 4 } });
});

it('applies a config of version 1', async () => {
  const found = await inspectModelFile(fixture('config-v1.json'), { rolesOnly: true });
  expect(found.roles).toMatchObject({ idle: 'Fall', walk: 'Walk', hit: 'Death' });
  expect(found.parts.filter(({ shown }) => shown).map(({ material }) => material)).toEqual(['Cloth', 'Wood']);
  expect(found.bake).toMatchObject({ scale: expect.closeTo(0.484), turn: 0 });
  expect(Object.fromEntries(found.clips.map((clip) => [clip.name, clip]))).toMatchObject({
    Slash: { frames: 7, events: [{ name: 'strike', time: 0.45 }] },
    'Slash (knight-v2)': { frames: 7 },
    'Walk (knight-v2)': { frames: 0 },
    Vault_Stand: { traversal: { entry: [0, 0.2], contacts: { floor: 1 }, obstacle: { height: 0.5 } } },
  });
});

it('reads a chooser table of version 1', async () => {
  const chooser = createTraversalChooser(await readChooser(fixture('chooser-v1.json')));
  const ledges = { hasFrontLedge: true, hasBackLedge: true, hasBackFloor: true };
  const pick = (obstacle, approach) =>
    chooseAction(
      chooser,
      { ...ledges, height: 1, depth: 0.3, backLedgeHeight: 1, ...obstacle },
      { mode: 'walking', gait: 'run', speed: 6, ...approach },
    );
  expect([
    pick({}),
    pick({ hasBackFloor: false }, { gait: 'sprint' }),
    pick({ height: 2 }, { mode: 'falling' }),
  ]).toMatchObject([
    { action: 'hurdle', clips: ['Vault_Stand'], rate: 1 },
    { action: 'vault', clips: ['Vault_Run_L'], rate: 1.3 },
    { action: 'mantle', clips: ['Mantle_High'] },
  ]);
});

it('takes up key bindings of version 1, under the name of each stock mapping', () => {
  const text = readFileSync(fixture('bindings-v1.json'), 'utf8');
  const bindings = new Bindings({ read: () => text });
  const changed = {};
  for (const context of [COMMON_CONTEXT, PLAYER_CONTEXT, SPECTATOR_CONTEXT]) {
    bindings.register(context);
    for (const { name } of context.mappings.filter((mapping) => mapping.name)) {
      for (const binding of bindings.find(context, name).filter((each) => bindings.isChanged(each))) {
        changed[`${context.name}.${name}.${binding.slot}`] = bindings.keyOf(binding);
      }
    }
  }
  expect(bindings.problem).toBeUndefined();
  expect(changed).toEqual(JSON.parse(text).bindings);
});
