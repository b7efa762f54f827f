import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { refreshAll } from "./cache.js";
import { type Method, request } from "./request.js";

export type Action<Result = unknown> = UseMutationResult<Result, Error, object | undefined> & {
  /** Call when the user stops waiting. `onDone` is then skipped, so that it cannot navigate them away. */
  dismiss: () => void;
};

interface ActionOptions {
  /** The server does nothing if the request is withdrawn, which it is when the user leaves. */
  withdrawable?: boolean;
}

/**
 * A request that changes something. It stays pending until the page shows the change, and is not sent again meanwhile.
 * `onDone` is called only if the user is still where they were.
 */
export function useAction<Result>(
  method: Method,
  path: string,
  onDone?: (result: Result) => void,
  { withdrawable }: ActionOptions = {},
): Action<Result> {
  const sent = useRef<{ body: string; dismissal: AbortController }>(undefined);
  const mutation = useMutation({
    async mutationFn(body: object | undefined) {
      const [page, dismissed] = [location.pathname, sent.current?.dismissal.signal];
      const result = await request<Result>(method, path, body, withdrawable ? dismissed : undefined);
      const refreshed = refreshAll();
      // Waiting would leave the dialog open, and closing it would seem to withdraw work that has already begun.
      if (!withdrawable) await refreshed;
      if (!dismissed?.aborted && location.pathname === page) onDone?.(result);
      return result;
    },
    onSettled: () => void (sent.current = undefined),
  });
  const dismiss = (): void => sent.current?.dismissal.abort();
  useEffect(() => (withdrawable ? dismiss : undefined), [withdrawable]);
  return {
    ...mutation,
    dismiss,
    mutate(body, options) {
      if (sent.current?.body === JSON.stringify([body])) return;
      sent.current = { body: JSON.stringify([body]), dismissal: new AbortController() };
      mutation.mutate(body, options);
    },
  };
}

/** Clears the action's error once `cause`, which the error was about, has changed. */
export function useClearError({ isError, reset }: Pick<Action, "isError" | "reset">, cause: unknown): void {
  useEffect(() => {
    if (isError) reset();
  }, [JSON.stringify(cause)]);
}
