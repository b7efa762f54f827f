import { type ErrorKind, errorCode, errorMessage, isBmadError } from "@bmad/core";
import type { FastifyReply } from "fastify";

export interface HttpError {
  status: number;
  code: string;
  message: string;
  hint: string;
}

const STATUS_OF_KIND: Record<ErrorKind, number> = { usage: 400, "not-found": 404, conflict: 409, failed: 422 };
const STATUS_OF_CODE: Record<string, number> = {
  "path-outside": 403,
  "artifact-too-large": 413,
  "not-utf8": 415,
  "store-corrupt": 500,
  "store-too-new": 500,
  "write-failed": 500,
};

export function toHttpError(error: unknown): HttpError {
  const message = errorMessage(error);
  if (isBmadError(error)) {
    return {
      status: STATUS_OF_CODE[error.code] ?? STATUS_OF_KIND[error.kind],
      code: error.code,
      message,
      hint: error.hint,
    };
  }
  // Fastify's own refusals: a body that is too large or is not JSON, or a malformed URL.
  const status = (error as { statusCode?: number } | undefined)?.statusCode;
  if (status !== undefined && status < 500) {
    const code = status === 413 ? "body-too-large" : "bad-request";
    return { status, code, message, hint: "Send a well-formed URL, and a JSON body of up to 1 MB if any." };
  }
  if (/^E[A-Z]+$/.test(errorCode(error) ?? "")) {
    return { status: 500, code: "io-error", message, hint: "Check the path, its permissions and the free space." };
  }
  return {
    status: 500,
    code: "internal-error",
    message,
    hint: "This is a bug in bmad-swarm. The server printed a trace.",
  };
}

export function sendError(reply: FastifyReply, { status, ...error }: HttpError): FastifyReply {
  return reply.code(status).send({ error });
}
