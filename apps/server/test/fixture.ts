import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { nodeHost } from "@bmad/sdk";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { sandbox } from "../../cli/test/harness.js";
import { startServer } from "../src/index.js";

export const PRD = `# Shop

## Overview

A small shop that sells tea by post to people who know what they like.

## Functional Requirements

- FR1: A shopper can put tea in a basket.
- FR2: A shopper can pay for the basket.
`;

export const EPICS = `# Epics

## Epic 1: Buying

### Story 1.1: Fill a basket

Covers FR1 and FR2.

**Prerequisites:** None

**Acceptance Criteria:**

1. Adding tea twice doubles its quantity.
`;

export function put(folder: string, path: string, text: string) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** A server on a free port, and a repository that is not yet registered. */
export async function served(files = {}, options = () => ({})) {
  const box = sandbox({ "app.js": "one\n", ...files });
  box.commit();
  const errors: unknown[] = [];
  const server = await startServer(nodeHost({ ...box.host, cwd: box.base }), {
    port: 0,
    onError: (error) => errors.push(error),
    ...options(box),
  });
  onTestFinished(() => server.close());

  async function call(line: string, body?: unknown) {
    const [method, path] = line.split(" ");
    const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
    const response = await fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }

  async function ok(line: string, body?: unknown) {
    const response = await call(line, body);
    expect(response.status, JSON.stringify(response.body)).toBeLessThan(300);
    return response.body;
  }

  async function listen() {
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws?token=${server.token}`);
    const events = [];
    socket.on("message", (data: Buffer) => events.push(JSON.parse(data.toString())));
    await once(socket, "open");
    let read = 0;
    /** Waits for an event that comes after the last one waited for. */
    const next = (type: string, payload = {}) =>
      vi.waitFor(
        () => {
          const wanted = expect.objectContaining({ type, payload: expect.objectContaining(payload) });
          expect(events.slice(read)).toContainEqual(wanted);
          read = events.findIndex((event, index) => index >= read && wanted.asymmetricMatch(event)) + 1;
          return events[read - 1].payload;
        },
        { timeout: 20_000, interval: 10 },
      );
    return { socket, events, next };
  }

  const register = () => ok("POST /projects", { repoPath: box.root, name: "shop" });
  return { box, server, errors, call, ok, listen, register };
}
