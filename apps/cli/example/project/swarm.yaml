project:
  name: fairshare
  description: Works out who owes whom after a shared trip.
  type: cli

stack:
  language: JavaScript
  testing: node:test

methodology:
  autonomy: auto
  phases:
    implementation:
      parallel_devs: 3

run:
  test: node --test
