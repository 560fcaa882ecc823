import fc from 'fast-check';

// A fixed seed keeps property tests repeatable; set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20270102) });
