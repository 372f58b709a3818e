import { countChangedPixels, countPixels, lacksChromium, pixelAt } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { eventually, serve } from './command.ts';
import { startBrowser, watchRallies } from './tabs.ts';

const VIEWPORT = { width: 480, height: 300 };
const [MIDDLE_X, MIDDLE_Y] = [240, 150];

/** In a mask: a point of a limb, and one at most 6 pixels to its right, in a gap that has more of the body beyond. */
function findLimbAndGap(mask) {
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  const isAll = (value, x, y) => around.every(([dx, dy]) => pixelAt(mask, x + dx, y + dy)[0] === value);
  for (let y = 60; y < 230; y++) {
    for (let x = 190; x < 290; x++) {
      const isGap = isAll(0, x + 6, y) && [10, 15, 20, 30].some((beyond) => isAll(255, x + beyond, y));
      if (isAll(255, x, y) && isGap) return { limb: [x, y], gap: [x + 6, y] };
    }
  }
  throw new Error('The mask shows no gap between limbs');
}

describe.skipIf(lacksChromium("the page's selection"))("the page's selection", () => {
  it('follows a character, takes clicks on its posed shape alone, and shows it in debug views', async () => {
    const server = await serve(['--crowd', '8']);
    const { openTab, complaints } = await startBrowser();
    const tab = await openTab(server.url, VIEWPORT, { hasTouch: true });
    const { page, stats } = tab;
    const { mouse, keyboard } = page;
    await eventually(async () => expect((await stats())?.characters).toBe(8));
    const session = await page.evaluateHandle(() => window.muster.session);
    const selected = () => session.evaluate(({ selection }) => selection.describe());
    const isFollowing = () => session.evaluate(({ selection }) => selection.isFollowing);
    const card = page.locator('#character');
    async function see(name) {
      await tab.drawFrame();
      return tab.picture('#scene', `selection-${name}`);
    }

    // A spectator fetches the physics engine only to see colliders.
    const hasRapier = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => name.includes('rapier')),
      );
    await tab.waitForFrames(2);
    const isStatic = ([red, green, blue]) => red < 120 && green > 170 && blue > 170;
    const bare = countPixels(await see('no-colliders'), isStatic);
    expect(await hasRapier()).toBe(false);
    await page.getByText('Graphics', { exact: true }).click();
    await page.getByLabel('Colliders').check();
    await page.waitForFunction(({ connection }) => connection.physics !== undefined, session);
    expect(await hasRapier()).toBe(true);
    expect(countPixels(await see('colliders'), isStatic)).toBeGreaterThan(bare + 300);
    expect(page.url()).toBe(`${server.url}/?debug=colliders`);
    await page.getByLabel('Colliders').uncheck();
    await page.getByText('Graphics', { exact: true }).click();

    await page.waitForFunction(({ selection, connection }) => {
      const characters = connection.world.entities.filter((entity) => selection.accepts(entity));
      return characters.some((entity) => (selection.select(entity), selection.describe().speed > 1));
    }, session);
    const start = await selected();
    await page.getByRole('button', { name: 'Follow' }).click();
    await page.waitForFunction(
      ([{ selection, camera }, from]) => {
        const [{ x, y, z }, focus] = [selection.describe(), camera.getFocus({})];
        return (
          Math.hypot(x - from.x, z - from.z) > 1 && Math.hypot(x - focus.x, y - focus.y, z - focus.z) < 0.05
        );
      },
      [session, start],
    );

    // The crowd now holds still. All else is taken away, so that the mask is of this character alone.
    await tab.holdStill(server);
    const knight = await session.evaluateHandle(({ connection: { world }, selection, camera }) => {
      const { entity } = selection;
      const named = Object.fromEntries(world.components.map((component) => [component.name, component]));
      for (const other of world.entities.filter((each) => world.isAlive(each) && each !== entity)) {
        for (const renderer of [named.meshRenderer, named.modelRenderer]) world.remove(other, renderer);
      }
      // Not every pose has a gap between its limbs.
      world.add(entity, named.animator, { rate: 0 });
      camera.turn(world.columns(named.transform).yaw[entity] - camera.yaw, -0.45 - camera.pitch);
      camera.zoom(4 / camera.distance);
      return { ...named, world, entity, camera };
    });
    await tab.waitForFrames(2);
    expect(await isFollowing(), 'through a turn and a zoom').toBe(true);
    await keyboard.press('Escape');
    await page.getByRole('button', { name: 'Follow', exact: true }).waitFor();
    expect([await isFollowing(), await card.isVisible()]).toEqual([false, true]);
    const highlighted = await see('highlighted');
    await keyboard.press('Escape');
    await card.waitFor({ state: 'hidden' });
    expect([await selected(), await card.isVisible()]).toEqual([null, false]);
    const plain = await see('plain');
    expect(countChangedPixels(plain, highlighted)).toBeGreaterThan(500);

    await session.evaluate(({ graphics }) => (graphics.debugView = { colors: 'mask', lod: 0 }));
    const { limb, gap } = findLimbAndGap(await see('mask'));
    const countRallies = await watchRallies(page);
    await mouse.click(...gap);
    await eventually(async () => expect(await countRallies()).toBe(1));
    expect(await selected()).toBeNull();
    for (const click of [() => mouse.click(...limb), () => page.touchscreen.tap(...limb)]) {
      await click();
      await card.waitFor();
      expect((await card.innerText()).replaceAll('\n', ' ')).toMatch(
        new RegExp(`^Character ${start.id} × Model ${start.model} Clip \\w+ Speed \\d\\.\\d m/s Follow$`),
      );
      await page.getByRole('button', { name: 'Deselect' }).click();
    }
    expect([await selected(), await countRallies()]).toEqual([null, 1]);

    // By keyboard: the panel opens, and its second list is of colours.
    await page.getByText('Graphics', { exact: true }).press('Enter');
    for (const key of ['Tab', 'Tab', 'ArrowDown']) await keyboard.press(key);
    const isFinestLevel = ([red, green, blue]) => red > green * 2 && red > blue * 2;
    expect(countPixels(await see('lod'), isFinestLevel)).toBeGreaterThan(
      countPixels(plain, isFinestLevel) + 1000,
    );
    expect(await page.locator('#legend').innerText()).toMatch(/^LOD 0.*Impostor$/s);
    await page.getByLabel('GPU time per pass').check();
    await tab.drawUntil(async () =>
      expect(await page.locator('#timings').innerText()).toMatch(
        /Compute.*Shadows.*Main.*Total\s+[\d.]+ ms/s,
      ),
    );
    expect(page.url()).toBe(`${server.url}/?debug=lod,timing`);

    // Pushed away along the line of sight, it is still in the middle of the picture, but in the end underground.
    async function isPickedWhenPushed(metres) {
      await knight.evaluate(({ world, entity, camera, transform, motion, elevation }, along) => {
        const [{ x, y, z }, eye] = [camera.getFocus({}), camera];
        const share = along / camera.distance;
        world.remove(entity, elevation);
        world.add(entity, motion);
        world.set(entity, transform, {
          x: x + (x - eye.x) * share,
          y: y + (y - eye.y) * share - 1.1,
          z: z + (z - eye.z) * share,
        });
      }, metres);
      await tab.drawFrame();
      const { character } = await session.evaluate((own, at) => own.pick(...at), [MIDDLE_X, MIDDLE_Y]);
      return character === start.entity;
    }
    expect([await isPickedWhenPushed(1), await isPickedWhenPushed(8)]).toEqual([true, false]);
    expect(complaints).toEqual([]);
  });
});
