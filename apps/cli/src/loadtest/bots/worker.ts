import { InputError } from '@muster/shared';
import { createBirpc } from 'birpc';
import type { Orders } from './orders.ts';
import { BotSocket } from './socket.ts';
import type { Squad } from './squad.ts';

/** Runs bots for the load test that forked this process. */
export function work(): void {
  if (!process.send) throw new InputError('Only `muster loadtest` can start a worker.');
  // The channel closes even if the test is killed. Ctrl+C is the test's to handle, so that the bots leave first.
  process.once('disconnect', () => process.exit()).on('SIGINT', () => {});
  if (!process.connected) process.exit();

  let squad: Squad;
  const orders: Orders = {
    async start(settings) {
      // Colyseus's client takes the global class once, as it loads.
      BotSocket.network = settings;
      Object.assign(globalThis, { WebSocket: BotSocket });
      squad = new (await import('./squad.ts')).Squad(settings);
    },
    join: (role) => squad.join(role),
    leave: (id, cut) => squad.leave(id, cut),
    setStalling: async (isOn) => void (squad.isStalling = isOn),
    settle: () => squad.settle(),
    sample: async () => squad.sample(),
  };
  createBirpc(orders, {
    post: (message) => void process.send!(message, () => {}),
    on: (listener) => void process.on('message', listener),
  });
  process.send('ready');
}
