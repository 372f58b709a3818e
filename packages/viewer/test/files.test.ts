import { describe, expect, it } from 'vitest';
import { addDrop, choices, inputsOf, NO_FILES } from '../src/files/file-set.ts';
import { findFile } from '../src/files/find-file.ts';
import { identify } from '../src/files/identify.ts';

const drop = (kinds) => Object.entries(kinds).map(([path, kind]) => ({ path, kind }));
const start = (kinds) => addDrop(NO_FILES, undefined, drop(kinds));
const pathsOf = ({ files }) => files.map(({ path }) => path);

describe('findFile', () => {
  it.each([
    ['pack/a/../maps/skin.png', ['pack/maps/skin.png', 'skin.png'], 'pack/maps/skin.png'],
    ['pack/Textures/skin.png', ['skin.png'], 'skin.png'],
    ['pack/Textures/skin.png', ['Textures/skin.png'], 'Textures/skin.png'],
    ['../../maps/skin.png', ['art/maps/skin.png'], 'art/maps/skin.png'],
    ['Épée.PNG', ['e\u0301pe\u0301e.png'], 'e\u0301pe\u0301e.png'],
    ['pack/a/scene.bin', ['pack/b/scene.bin'], undefined],
    ['skin.png', ['oldskin.png'], undefined],
  ])('looks for %s among %j', (wanted, paths, found) => {
    const files = paths.map((path) => ({ path }));
    expect(findFile(files, wanted)?.path).toBe(found);
  });
});

describe('identify', () => {
  const json = JSON.stringify;
  const glb = (text) => ['glTF', Uint32Array.of(2, 20 + text.length, text.length), 'JSON', text];
  it.each([
    ['a.GLTF', [json({ meshes: [{}] })], 'prop'],
    ['a.glb', glb(json({ meshes: [{}], skins: [{}] })), 'character'],
    ['a.glb', glb(json({ meshes: [], animations: [{}] })), 'clips'],
    ['a.glb', ['glTF'], 'unreadable'],
    ['a.bin', ['MSTR', Uint32Array.of(1, 0)], 'character'],
    ['a.bin', ['{}'], 'side'],
    ['a.json', ['{ // The hero\n"model": "a.glb", }'], 'recipe'],
    ['a.json', ['{ "heigth": '], 'config'],
    ['a.fbx', ['Kaydara FBX Binary'], 'unreadable'],
  ])('takes %s of %j for %s', async (path, parts, kind) => {
    expect(await identify({ path, blob: new Blob(parts) })).toMatchObject({ kind });
  });
});

describe('a drop', () => {
  it('offers every model in it, characters first', () => {
    const set = start({ 'p/axe.gltf': 'prop', 'p/hero.fbx': 'unreadable', 'p/hero.glb': 'character' });
    expect(choices(set.files)).toEqual(['p/hero.glb', 'p/axe.gltf', 'p/hero.fbx']);
    expect(set.model).toBe('p/hero.glb');
  });

  it('adds clips and a config to the model, and forgets them for the next', () => {
    const more = addDrop(
      start({ 'a.glb': 'character' }),
      undefined,
      drop({ 'run.glb': 'clips', 'c.json': 'config' }),
    );
    expect(inputsOf(more)).toEqual({ model: 'a.glb', clips: ['run.glb'], config: 'c.json' });
    expect(inputsOf(addDrop(more, undefined, drop({ 'b.glb': 'prop' })))).toEqual({
      model: 'b.glb',
      clips: [],
    });
  });

  it('takes JSON in a folder for a config only if it is named after the model', () => {
    const files = { 'p/hero.glb': 'character', 'p/package.json': 'config' };
    expect(inputsOf(start(files)).config).toBeUndefined();
    expect(inputsOf(start({ ...files, 'p/hero.muster.json': 'config' })).config).toBe('p/hero.muster.json');
  });

  it('does not add again the clips that a config lists', () => {
    const recipe = { path: 'c.json', kind: 'recipe', clips: ['moves/run.glb'] };
    const files = [recipe, ...drop({ 'a.glb': 'character', 'run.glb': 'clips', 'hop.glb': 'clips' })];
    expect(inputsOf(addDrop(NO_FILES, undefined, files))).toEqual({ model: 'c.json', clips: ['hop.glb'] });
  });

  it('goes to a model that failed only if it brings what that lacked', () => {
    const shown = start({ 'a.glb': 'character' });
    const stalled = { ...start({ 'scene.gltf': 'prop' }), missing: ['scene.bin'] };
    const after = (kinds) => pathsOf(addDrop(shown, stalled, drop(kinds)));
    expect(after({ 'scene.bin': 'side' })).toEqual(['scene.gltf', 'scene.bin']);
    expect(after({ 'skin.png': 'side' })).toEqual(['a.glb', 'skin.png']);
    expect(after({ 'b/scene.bin': 'side', 'b/scene.gltf': 'prop' })).toEqual(['b/scene.bin', 'b/scene.gltf']);
  });

  it('completes a config with its model, and clips with theirs', () => {
    const model = drop({ 'a.glb': 'character' });
    const recipe = { ...start({ 'c.json': 'recipe' }), missing: ['models/a.glb'] };
    expect(addDrop(NO_FILES, recipe, model).model).toBe('c.json');
    const clips = start({ 'run.glb': 'clips' });
    expect(inputsOf(addDrop(NO_FILES, clips, model))).toEqual({ model: 'a.glb', clips: ['run.glb'] });
  });

  it('hands a file of another format to the importer, to explain', () => {
    const set = addDrop(
      start({ 'a.glb': 'character' }),
      undefined,
      drop({ 'b.obj': 'unreadable', 'b.mtl': 'side' }),
    );
    expect(set.model).toBe('b.obj');
  });
});
