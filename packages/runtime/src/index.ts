export type { Plan } from './plan.js';
export type { ReadyQueue } from './ready-queue.js';
export { Scheduler, type SchedulerOptions } from './scheduler.js';
