import { hintFor } from "./hints.js";
import { currentToken } from "./token.js";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

interface Failure {
  code: string;
  message: string;
  hint: string;
}

export class ApiError extends Error {
  readonly code: string;
  readonly hint: string;

  constructor({ code, message, hint }: Failure) {
    super(message);
    this.code = code;
    this.hint = hintFor({ code, hint }) ?? hint;
  }
}

const UNREACHABLE: Failure = {
  code: "unreachable",
  message: "The server does not answer.",
  hint: "Check that `bmad-swarm serve` is still running.",
};

export async function request<Result>(
  method: Method,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Result> {
  const headers = { authorization: `Bearer ${currentToken()}`, "content-type": "application/json" };
  const response = await fetch(path, { method, headers, signal, ...(body && { body: JSON.stringify(body) }) }).catch(
    () => {
      throw new ApiError(UNREACHABLE);
    },
  );
  // The server answers 503 while it shuts down.
  if (response.status === 503) throw new ApiError(UNREACHABLE);
  const answer: unknown = await response.json();
  if (!response.ok) throw new ApiError((answer as { error: Failure }).error);
  return answer as Result;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}
