import type { Jobs } from './importer.worker.ts';

/** Only ending its worker can stop a bake, and that frees its memory too, so each drop has a new one. */
export function startImporter(): Worker {
  return new Worker(new URL('./importer.worker.ts', import.meta.url), { type: 'module' });
}

/** One job at a time. */
export function runInWorker<Job extends keyof Jobs>(
  worker: Worker,
  job: Job,
  input: Jobs[Job]['input'],
  signal?: AbortSignal,
): Promise<Jobs[Job]['output']> {
  return new Promise<Jobs[Job]['output']>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('message', ({ data }: MessageEvent<Jobs[Job]['output']>) => resolve(data));
    worker.addEventListener('error', ({ message = 'its code could not be loaded.' }: Partial<ErrorEvent>) =>
      reject(new Error(`The importer stopped: ${message}`)),
    );
    worker.postMessage({ job, input });
  });
}
