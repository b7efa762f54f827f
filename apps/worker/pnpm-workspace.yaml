# A workspace of its own, with its own lockfile, so that only those who want workers download Temporal.
packages:
  - ../../packages/temporal

allowBuilds:
  "@swc/core": false
  protobufjs: false
