packages:
  - packages/*
  - examples/*
  - bench

# `scripts/setup.js` builds once, after the install; no dependency needs its own install script.
ignoreScripts: true
