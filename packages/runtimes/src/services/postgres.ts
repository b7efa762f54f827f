import type { Preset } from "./preset.js";

/** Some suites refuse a database that has no "test" in its name. */
const DATABASE = "app_test";
const INIT = `initdb -D "$BMAD_DATA/db" -U postgres -A scram-sha-256 --pwfile="$BMAD_DATA/password" -E UTF8 --locale=C --no-sync --wal-segsize=1`;
/** Nothing here has to outlast a crash. */
const SETTINGS =
  "fsync=off synchronous_commit=off full_page_writes=off shared_buffers=32MB lc_messages=C autovacuum=off";

export const postgres: Preset = {
  title: "PostgreSQL",
  programs: ["postgres"],
  folders: [
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/usr/libexec/postgresql*",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/latest/bin",
  ],
  install: {
    linux: "sudo apt-get install postgresql",
    alpine: "apk add postgresql",
    darwin: "brew install postgresql@17",
  },
  // With ICU, text sorts as it does in the usual Docker image. Before version 15 there is no such option.
  template: `echo "$BMAD_PASSWORD" >"$BMAD_DATA/password" &&
{ ${INIT} --locale-provider=icu --icu-locale=en-US || ${INIT}; } &&
echo "CREATE DATABASE ${DATABASE}" | postgres --single -F -D "$BMAD_DATA/db" postgres`,
  start: `exec "$0" -D "$BMAD_DATA/db" -h 127.0.0.1 -p "$BMAD_PORT" -k '' -c ${SETTINGS.replaceAll(" ", " -c ")}`,
  ready: /ready to accept connections/,
  // After TERM it would wait for its clients, and KILL leaks its shared memory.
  stopSignal: "QUIT",
  refusesRoot: true,
  env: {
    DATABASE_URL: `postgresql://postgres:$BMAD_PASSWORD@127.0.0.1:$BMAD_PORT/${DATABASE}`,
    PGHOST: "127.0.0.1",
    PGPORT: "$BMAD_PORT",
    PGUSER: "postgres",
    PGPASSWORD: "$BMAD_PASSWORD",
    PGDATABASE: DATABASE,
  },
};
