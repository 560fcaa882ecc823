// The peer's worker process. Its jobs do nothing, on its main thread.
import { Queue, Worker } from 'bullmq';

const [url, name, resultQueue] = process.argv.slice(2);
const connection = { url };
const results = resultQueue && new Queue(resultQueue, { connection });
const work = async ({ data }) => {
  if (results) await results.add('result', data.step, { removeOnComplete: true });
  return data.step;
};
await new Worker(name, work, { connection, concurrency: 100 }).waitUntilReady();
console.log('ready');
