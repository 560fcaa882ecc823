packages:
  - packages/*
  - examples/*
  - bench
  - test

# `scripts/setup.js` builds once, after the install; no dependency needs its own install script.
ignoreScripts: true
