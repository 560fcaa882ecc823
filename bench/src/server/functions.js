import { setTimeout as sleep } from 'node:timers/promises';

export const Nothing = () => 0;
export const Sleep = ({ ms }) => sleep(ms);
