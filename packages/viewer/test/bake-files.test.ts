import { createAnimationSample } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { boundsOf, posed, rounded, trianglesOf } from '../../assets/test/documents.ts';
import { addDrop, NO_FILES } from '../src/files/file-set.ts';
import { identify } from '../src/files/identify.ts';
import { bakeFiles } from '../src/loading/bake-files.ts';
import { JointTree } from '../src/scene/joint-tree.ts';
import { buildSignal } from './signal-model.ts';

async function bake(files) {
  const drop = [];
  for (const [path, bytes] of Object.entries(files)) {
    const file = { path, blob: new Blob([await bytes]) };
    drop.push({ ...file, ...(await identify(file)) });
  }
  return bakeFiles(addDrop(NO_FILES, undefined, drop));
}

const hero = () => buildSignal({ Fall: [0, 3], Idle: [0.3, 0] }).glb();
const moves = () => buildSignal({ Walk: [1, -1] }, { meshes: false });
const namesOf = ({ model }) => model.clips.map(({ name }) => name);

describe('bakeFiles', () => {
  it('opens a config whose files were dropped flat, and names a file that nothing uses', async () => {
    const config = JSON.stringify({ model: 'models/hero.glb', clips: ['../clips/moves.glb'] });
    const baked = await bake({
      'c.json': config,
      'hero.glb': hero(),
      'moves.glb': moves().glb(),
      'x.png': '',
    });
    expect(namesOf(baked)).toEqual(['Fall', 'Idle', 'Walk']);
    expect(baked.warnings).toContain('These files are not used: x.png.');
  });

  it("leaves out a folder's clips for another skeleton, and refuses loose ones", async () => {
    const stranger = moves();
    for (const [at, node] of stranger.document.getRoot().listNodes().entries()) node.setName(`tentacle${at}`);
    const baked = await bake({ 'p/hero.glb': hero(), 'p/a.glb': stranger.glb(), 'p/b.glb': moves().glb() });
    expect(namesOf(baked)).toEqual(['Fall', 'Idle', 'Walk']);
    expect(baked.warnings).toContainEqual(expect.stringMatching(/^a\.glb: .* left out\.$/));
    expect((await bake({ 'hero.glb': hero(), 'a.glb': stranger.glb() })).failure).toMatch(/^a\.glb: /);
  });

  it('measures the model as it stands', async () => {
    const { model, standing } = await bake({ 'hero.glb': hero() });
    const points = posed(model, model.roles.idle);
    const { min, max } = boundsOf(
      trianglesOf(model)
        .flat()
        .map((vertex) => points[vertex]),
    );
    expect(rounded([...standing.min, ...standing.max])).toEqual(rounded([...min, ...max]));
  });
});

describe('JointTree', () => {
  it('joins the bones and what they carry, and blends them through a fade', async () => {
    const { model } = await bake({ 'hero.glb': buildSignal({ Left: [1, 1], Right: [-1, -1] }).glb() });
    const skeleton = new JointTree(model);
    const nameOf = (node) => model.skeleton.nodes[node]?.name;
    const ball = skeleton.joints.find(({ node }) => nameOf(node) === 'ball');
    expect(nameOf(ball.parent)).toBe('arm');

    const sample = createAnimationSample();
    sample.current.clip = 1;
    const [left, between, right] = [0, 0.25, 1].map(
      (weight) => skeleton.pose({ ...sample, weight })[ball.node * 3],
    );
    expect(right - left).toBeGreaterThan(1);
    expect(between).toBeCloseTo(left * 0.75 + right * 0.25);
  });
});
