import { expect, test } from "vitest";
import { addressesIn, toNowhere, toServices, withoutAddresses } from "../src/executor/database-addresses.js";

const ENV = [
  "\uFEFFexport DIRECT_URL='postgres://shop:${DB_PASS}@db.example.com/shop' # production",
  "DB_PASS=secret",
  "REPORTS=postgresql+asyncpg://reports.example.com/reports",
  "SPRING_DATASOURCE_URL=jdbc:postgresql://localhost:5432/shop",
  "SHADOW_DATABASE_URL=postgres://localhost/shadow",
  "POSTGRES_HOST=db.example.com",
  "QUEUE=rediss://cache.example.com",
  "LEGACY=mysql://old.example.com/shop",
  "SQLITE=file:./dev.db",
  "API_URL=https://example.com",
  "PORT=3000",
].join("\r\n");
const SERVICES = { DATABASE_URL: "postgresql://me:pw@127.0.0.1:4001/app_test", REDIS_URL: "redis://127.0.0.1:4002" };

test("a copied file loses each address of a database, and nothing else", () => {
  const kept = withoutAddresses(ENV).split("\r\n");
  expect(kept.filter((line) => !line.startsWith("#"))).toEqual([
    "SQLITE=file:./dev.db",
    "API_URL=https://example.com",
    "PORT=3000",
  ]);
  expect(addressesIn(ENV).DIRECT_URL).toBe("postgres://shop:secret@db.example.com/shop");
});

test("an address is found after a line of spaces, and when it is indented", () => {
  const text = "A=1\n  \nexport ONE=postgres://a/b\n  # a remark\n\tTWO=redis://a\n";
  expect(Object.keys(addressesIn(text))).toEqual(["ONE", "TWO"]);
});

test("each name leads to the job's own service of that kind, in the form that it had", () => {
  expect(toServices(addressesIn(ENV), SERVICES)).toEqual({
    DIRECT_URL: "postgres://me:pw@127.0.0.1:4001/app_test",
    DB_PASS: "pw",
    REPORTS: "postgresql+asyncpg://me:pw@127.0.0.1:4001/app_test",
    SPRING_DATASOURCE_URL: "jdbc:postgresql://127.0.0.1:4001/app_test?user=me&password=pw",
    SHADOW_DATABASE_URL: "postgres://me:pw@127.0.0.1:4001/postgres",
    POSTGRES_HOST: "127.0.0.1",
    QUEUE: SERVICES.REDIS_URL,
  });
  expect(toServices(addressesIn(ENV), {})).toEqual({});
});

test("with no service and no sandbox, none leads anywhere", () => {
  expect(JSON.stringify(toNowhere(addressesIn(ENV)))).not.toMatch(/example\.com|localhost/);
});
