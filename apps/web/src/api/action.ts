import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { refreshAll } from "./cache.js";
import { type Method, request } from "./request.js";

export type Action<Result = unknown> = UseMutationResult<Result, Error, object | undefined>;

/** A request that changes something. It stays pending until the page shows the change. */
export function useAction<Result>(method: Method, path: string, onDone?: (result: Result) => void): Action<Result> {
  return useMutation({
    mutationFn: (body: object | undefined) => request<Result>(method, path, body),
    async onSuccess(result) {
      await refreshAll();
      onDone?.(result);
    },
  });
}
