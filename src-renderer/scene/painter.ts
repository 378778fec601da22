import type { Commission, Delivery, Instruction } from './plan';

interface Job {
  readonly id: number;
  readonly commission: Commission;
  /** Given null where the painting failed. */
  readonly deliver: (picture: ImageBitmap | null) => void;
}

let worker: Worker | undefined;
let outlinesSent = false;
let lastId = 0;
/** The first is being painted. */
const jobs: Job[] = [];

function instruct(instruction: Instruction): void {
  worker?.postMessage(instruction);
}

function startWorker(): void {
  worker = new Worker(new URL('./paint/worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data: { id, picture } }: MessageEvent<Delivery>) => {
    const [job] = jobs;
    if (job?.id === id) {
      job.deliver(picture);
      drop(job);
    } else picture?.close();
  });
}

function start({ id, commission: { outlines, ...order } }: Job): void {
  if (!worker) startWorker();
  instruct({ type: 'paint', id, ...order, outlines: outlinesSent ? undefined : outlines });
  outlinesSent = true;
}

function drop(job: Job): void {
  const place = jobs.indexOf(job);
  if (place < 0) return;
  jobs.splice(place, 1);
  if (place > 0) return;
  if (jobs[0]) start(jobs[0]);
  else instruct({ type: 'stop' });
}

/** Has a backdrop painted on another thread. Returns the way to cancel: a room that is left half painted is never finished. */
export function commissionPicture(commission: Commission, deliver: Job['deliver']): () => void {
  const job = { id: ++lastId, commission, deliver };
  if (jobs.push(job) === 1) start(job);
  return () => drop(job);
}
