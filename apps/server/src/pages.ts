import send from "@fastify/send";
import type { FastifyReply, FastifyRequest } from "fastify";
import { bearerToken } from "./guard.js";

// Whatever an artifact holds, the page runs only its own scripts and talks only to this server.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

/**
 * Answers with a file of the cockpit, if that is what is asked for. The files hold no data and need no token. A
 * browser's navigation gets `index.html` at any path, so that the page can have a URL for every view.
 */
export async function sendPage(root: string, request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
  if ((request.method !== "GET" && request.method !== "HEAD") || bearerToken(request.raw)) return false;
  const [path = "/"] = request.url.split("?");
  const isNavigation = request.headers.accept?.includes("text/html") === true;
  let file = await send(request.raw, path, { root });
  if (file.type !== "file" && isNavigation) file = await send(request.raw, "/index.html", { root });
  if (file.type !== "file") return false;
  const headers = { ...file.headers, "Cache-Control": "no-cache", "Content-Security-Policy": POLICY };
  reply.code(file.statusCode).headers(headers).send(file.stream);
  return true;
}
