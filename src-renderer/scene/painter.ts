import type { Commission } from './plan';

interface Job {
  readonly commission: Commission;
  readonly deliver: (picture: ImageBitmap) => void;
  cancelled: boolean;
}

let worker: Worker | undefined;
let outlinesSent = false;
const jobs: Job[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL('./paint/worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data: picture }: MessageEvent<ImageBitmap>) => {
    const job = jobs.shift();
    if (job && !job.cancelled) job.deliver(picture);
    else picture.close();
    startNext();
  });
  started.addEventListener('error', () => {
    jobs.shift();
    startNext();
  });
  return started;
}

function startNext(): void {
  while (jobs[0]?.cancelled) jobs.shift();
  if (!jobs[0]) return;
  const { outlines, ...rest } = jobs[0].commission;
  worker ??= startWorker();
  worker.postMessage(outlinesSent ? rest : { ...rest, outlines });
  outlinesSent = true;
}

/**
 * Has a backdrop painted on another thread, so that no key press waits for it. Returns the way to cancel:
 * a room that is left before its turn comes is never painted.
 */
export function commissionPicture(commission: Commission, deliver: Job['deliver']): () => void {
  const job = { commission, deliver, cancelled: false };
  if (jobs.push(job) === 1) startNext();
  return () => {
    job.cancelled = true;
  };
}
