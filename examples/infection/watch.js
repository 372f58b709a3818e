import { connect } from 'muster/client';
import { Health, SICK } from './health.js';

const connection = await connect(process.argv[2] ?? 'http://127.0.0.1:2567', { components: [Health] });
const { world } = connection;

const timer = setInterval(() => {
  connection.update();
  const { state } = world.columns(Health);
  const sick = world.entities.filter((entity, row) => world.has(entity, Health) && state[row] === SICK);
  console.log(`${sick.length} of ${world.count(Health)} are sick`);
}, 500);

await connection.closed;
clearInterval(timer);
