import { setTimeout as sleep } from 'node:timers/promises';

export const RenderFrame = {
  inputs: { frame: 'number' },
  outputs: { return: 'string' },
  async run({ frame }) {
    await sleep(300);
    return `frame-${frame}.png`;
  },
};

export const WhoAreYou = {
  inputs: {},
  outputs: { return: 'string' },
  exposed: true,
  run: (_inputs, { node }) => `${node}, process ${process.pid}`,
};
