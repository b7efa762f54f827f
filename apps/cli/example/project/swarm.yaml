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
  quality:
    require_proof: true

run:
  test: NODE_OPTIONS="$NODE_OPTIONS --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=\"${BMAD_JUNIT:-/dev/null}\"" node --test
  test_files: NODE_OPTIONS="$NODE_OPTIONS --test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=\"${BMAD_JUNIT:-/dev/null}\"" node --test "$@"
