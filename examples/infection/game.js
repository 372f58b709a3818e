import { defineGame, findCharacters, serve, setTint } from 'muster/server';
import { Health, HEALTHY, SICK } from './health.js';

function setState(crowd, row, state) {
  crowd.world.columns(Health).state[row] = state;
  setTint(crowd, row, state === SICK ? 0x30d020 : 0xffffff);
}

// A behaviour: the sick infect whoever they touch.
const infection = {
  name: 'infection',
  component: Health,
  onTouch(crowd, row, other) {
    const { state } = crowd.world.columns(Health);
    if (state[row] !== SICK || state[other] === SICK) return;
    setState(crowd, other, SICK);
    crowd.subsystems.get(Outbreak).victims++;
  },
};

// A subsystem: each room has its own, and a save keeps it. Once most are sick, it starts again.
class Outbreak {
  victims = Infinity;

  onTick(crowd) {
    if (this.victims < crowd.population * 0.9) return;
    const rows = findCharacters(crowd, Health);
    for (const [index, row] of rows.entries()) setState(crowd, row, index % 100 === 0 ? SICK : HEALTHY);
    this.victims = 0;
  }

  // Every client gets this, and the stock page lists it.
  publish() {
    return { victims: this.victims };
  }

  save() {
    return this.victims;
  }

  restore(crowd, victims) {
    this.victims = victims;
  }
}

const game = defineGame({
  name: 'infection',
  level: { size: 60 },
  characters: { villager: { count: 500, components: [Health] } },
  behaviours: [infection],
  subsystems: [Outbreak],
});

await serve(game);
