import fc from 'fast-check';

// A fixed seed keeps property tests repeatable; set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20270102) });

// vitest.config.js gives this module to each test that imports fast-check.
export * from 'fast-check';
export default fc;
