/** Runs in a page before its scripts. `ledger()` then counts what has been opened and not closed. */
export function installLedger() {
  const open = {};
  const wrap = (owner, name, apply) => (owner[name] = new Proxy(owner[name], { apply }));
  const setOf = (kind) => (open[kind] ??= new Set());
  const after = (owner, name, note) =>
    wrap(owner, name, (method, self, args) => {
      const result = Reflect.apply(method, self, args);
      note(result, self, args);
      return result;
    });

  const devices = setOf('gpuDevices');
  const resources = setOf('gpuResources');
  const contexts = setOf('gpuContexts');
  /** Pipelines, bind groups and the like have no `destroy`, and go when nothing holds them. */
  const made = [];
  const watch = (object) => made.push(new WeakRef(object));
  wrap(GPUAdapter.prototype, 'requestDevice', async (...call) => {
    const device = await Reflect.apply(...call);
    devices.add(device);
    watch(device);
    return device;
  });
  for (const name of Object.keys(GPUDevice.prototype).filter((key) => key.startsWith('create'))) {
    after(GPUDevice.prototype, name, (object) => {
      if (object instanceof Promise) object.then(watch, () => {});
      else watch(object);
      if (object.destroy) resources.add(object);
    });
  }
  after(GPUDevice.prototype, 'destroy', (_, device) => devices.delete(device));
  for (const { prototype } of [GPUBuffer, GPUTexture, GPUQuerySet]) {
    after(prototype, 'destroy', (_, resource) => resources.delete(resource));
  }
  after(GPUCanvasContext.prototype, 'configure', (_, context) => contexts.add(context));
  after(GPUCanvasContext.prototype, 'unconfigure', (_, context) => contexts.delete(context));

  for (const [kind, start, stop] of [
    ['timers', 'setTimeout', 'clearTimeout'],
    ['timers', 'setInterval', 'clearInterval'],
    ['animationFrames', 'requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const pending = setOf(kind);
    wrap(window, start, (method, _, [callback, wait, ...rest]) => {
      function fire(...args) {
        if (start !== 'setInterval') pending.delete(id);
        callback(...args);
      }
      const id = method(fire, wait, ...rest);
      pending.add(id);
      return id;
    });
    after(window, stop, (_result, _self, [id]) => pending.delete(id));
  }

  const observers = setOf('observers');
  for (const { prototype } of [ResizeObserver, MutationObserver, IntersectionObserver]) {
    after(prototype, 'observe', (_, observer) => observers.add(observer));
    after(prototype, 'disconnect', (_, observer) => observers.delete(observer));
  }

  const downloads = setOf('downloads');
  after(window, 'fetch', (answer) => {
    const end = () => downloads.delete(answer);
    downloads.add(answer);
    answer.then(end, end);
  });

  const sockets = setOf('sockets');
  window.WebSocket = new Proxy(WebSocket, {
    construct(...call) {
      const socket = Reflect.construct(...call);
      sockets.add(socket);
      socket.addEventListener('close', () => sockets.delete(socket), { once: true });
      return socket;
    },
  });

  window.ledger = () => ({
    ...Object.fromEntries(Object.entries(open).map(([kind, { size }]) => [kind, size])),
    gpuObjects: made.filter((reference) => reference.deref()).length,
  });
}
