packages:
  - packages/*
  - apps/*
  # These need Temporal, and are installed by `npm run build:workers`.
  - "!apps/worker"
  - "!packages/temporal"

# An unlisted build script fails the install.
allowBuilds:
  esbuild: false
  node: true

# Scripts run on the `node` dev dependency, whatever the host has.
nodeVersion: 24.21.0

catalog:
  "@noble/hashes": ^2.5.1
  "@types/ms": ^2.1.0
  chokidar: ^6.0.1
  diff: ^10.0.1
  execa: ^9.6.1 # 10 does not run on Node 20
  fs-native-extensions: 1.5.1 # 1.6 does not run on Node 20
  markdown-it: ^15.0.3
  ms: ^2.1.3
  p-limit: ^7.3.3
  pathe: ^2.0.3
  smol-toml: ^1.9.1
  yaml: ^2.9.1
  zod: ^4.6.7
