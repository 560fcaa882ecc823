export const STEPS = 1000;
const WIDTH = 50;

/** For each step, those that it needs: two of the layer before. */
export const NEEDS: number[][] = Array.from({ length: STEPS }, (_, step) => {
  const above = step - (step % WIDTH) - WIDTH;
  return above < 0 ? [] : [above + (step % WIDTH), above + ((step * 7 + 3) % WIDTH)];
});

/** The graph as a parallel program in which each step calls `name` with `left` and `right`. */
export function layeredProgram(name: string): object[] {
  return NEEDS.map((needs, step) => ({
    type: 'function',
    name,
    inputs: ['left', 'right'].map((side, at) =>
      needs.length > 0 ? { name: side, ref: `v${needs[at]}` } : { name: side, value: 0 },
    ),
    outputs: [{ name: 'return', assign: `v${step}` }],
  }));
}

export function perSecond(count: number, ms: number): string {
  return (Math.floor(((count / ms) * 1000) / 10) * 10).toLocaleString('en');
}
