import { describeError, isBmadError } from "@bmad/core";
import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from "@modelcontextprotocol/server";

/** Gives one of our errors the protocol's code for it. Clients show only the message, so the hint goes into it. */
export async function answering<T>(work: Promise<T>, uri?: string): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (!isBmadError(error)) throw error;
    if (error.kind === "not-found" && uri !== undefined) throw new ResourceNotFoundError(uri, describeError(error));
    const code = error.kind === "failed" ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidParams;
    throw new ProtocolError(code, describeError(error), { code: error.code });
  }
}
