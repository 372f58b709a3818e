/**
 * Runs in a page before its own code. A software GPU takes both cores for as long as a page draws, and a page begins no
 * frame until it hears that the last one is done. So that news is held back until a test allows another frame.
 * Meanwhile the display runs at 10 Hz, as on a slow machine. All else in the page goes on at its usual rate.
 */
export function installFrameGate() {
  const RESTING_INTERVAL_MS = 100;
  const display = window.requestAnimationFrame.bind(window);
  let allowed = 0;
  let latest;
  let inFlight = 0;
  const held = new Set();
  /** By id: each animation frame that is asked for, and what passes it on to the display. */
  const requests = new Map();
  let lastId = 0;

  window.cancelAnimationFrame = (id) => void requests.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    const pass = () => display((time) => requests.delete(id) && callback(time));
    requests.set(id, pass);
    if (allowed > 0) pass();
    else setTimeout(() => requests.get(id)?.(), RESTING_INTERVAL_MS);
    return id;
  };

  window.frameGate = {
    /** The most frames that were ever begun, and not yet known by the page to be done. */
    mostInFlight: 0,
    allow(count) {
      allowed = count;
      if (count <= 0) return;
      for (const pass of requests.values()) pass();
      if (held.size === 0) return;
      allowed--;
      for (const release of held) release();
    },
    /** Resolves when the latest frame is done. */
    whenDone: () => latest,
    /** Resolves when a frame that began after the call is done, or none has begun. */
    async drawFrame() {
      await latest;
      window.frameGate.allow(Math.max(allowed, 1));
      for (let count = 0; count < 2; count++) await new Promise(display);
      await latest;
    },
  };

  async function hold() {
    const { promise, resolve } = Promise.withResolvers();
    held.add(resolve);
    await promise;
    held.delete(resolve);
  }

  if (!window.GPUQueue) return;
  GPUQueue.prototype.onSubmittedWorkDone = new Proxy(Reflect.get(GPUQueue.prototype, 'onSubmittedWorkDone'), {
    async apply(...call) {
      const done = Reflect.apply(...call);
      latest = done.catch(() => {});
      window.frameGate.mostInFlight = Math.max(window.frameGate.mostInFlight, ++inFlight);
      try {
        await done;
        if (allowed-- <= 0) await hold();
        for (const pass of requests.values()) pass();
      } finally {
        inFlight--;
      }
    },
  });
}
