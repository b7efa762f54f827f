import { type Host, projectHost } from "@bmad/sdk";
import Fastify, { type FastifyInstance } from "fastify";
import { sendError, toHttpError } from "./errors.js";
import { bearerToken, refuseForeign, refuseWithoutToken } from "./guard.js";
import { inputReader } from "./input.js";
import { describeApi } from "./openapi.js";
import { sendPage } from "./pages.js";
import type { Route } from "./route.js";
import type { Services } from "./services.js";

export interface AppOptions {
  host: Host;
  token: string;
  routes: Route[];
  services: Services;
  pages?: string;
  onError: (error: unknown) => void;
}

const MAX_BODY_BYTES = 1024 * 1024;
const HEADERS = { "Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff" };

export function createApp({ host, token, routes, services, pages, onError }: AppOptions): FastifyInstance {
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 1024 },
    frameworkErrors: (error, _request, reply) => void sendError(reply, toHttpError(error)),
    // The operations validate, so Fastify need not load its own schema compilers.
    schemaController: { compilersFactory: { buildValidator: unusedCompiler, buildSerializer: unusedCompiler } },
  });

  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const foreign = refuseForeign(request.raw);
    if (foreign) return sendError(reply, foreign);
    if (pages !== undefined && (await sendPage(pages, request, reply))) return reply;
    const unauthorized = refuseWithoutToken(bearerToken(request.raw), token);
    return unauthorized && sendError(reply, unauthorized);
  });

  // Clients often send the JSON header with every request, with a body or without.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) => {
    if (body === "") done(null, undefined);
    else void parseJson(request, body, done);
  });

  app.setErrorHandler((error, _request, reply) => {
    const failure = toHttpError(error);
    if (failure.code === "internal-error") onError(error);
    return sendError(reply, failure);
  });
  app.setNotFoundHandler(({ method, url }, reply) => {
    const message = `There is no route ${method} ${url.split("?")[0]}.`;
    return sendError(reply, { status: 404, code: "route-not-found", message, hint: "/openapi.json lists the routes." });
  });

  app.get("/openapi.json", () => describeApi(routes));
  for (const route of routes) {
    const readInput = inputReader(route);
    app.route<{ Params: { id: string } }>({
      method: route.method,
      url: route.path,
      async handler(request, reply) {
        const input = readInput(request) as never;
        const leaving = new AbortController();
        reply.raw.once("close", () => reply.raw.writableEnded || leaving.abort());
        const callHost = route.inProject ? await projectHost(host, request.params.id) : host;
        const call = { host: callHost, input, services, abandoned: leaving.signal };
        return reply.code(route.status).send(await route.handle(call));
      },
    });
  }
  return app;
}

function unusedCompiler(): never {
  throw new Error("Routes declare no Fastify schema.");
}
