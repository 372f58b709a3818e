import { expect, it } from 'vitest';
import { benchNet } from '../src/net/bench.ts';

it('bench net carries one battle both ways, and checks what each decodes to', async () => {
  const [own, peer] = await benchNet({ scene: 'battle', crowd: 300, seconds: 3, clients: 2 });
  expect(own).toMatchObject({ name: 'muster', crowd: 300, mismatches: 0, coarsenedTicks: 0 });
  expect(peer).toMatchObject({ name: 'schema', crowd: 300, mismatches: 0, moving: own.moving });
  expect(own.compared).toBeGreaterThan(15 * 250);
  expect(peer.compared).toBeGreaterThan(250);
  expect(peer.bytesRatio).toBeGreaterThan(10);
});
