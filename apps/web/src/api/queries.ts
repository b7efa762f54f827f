import type * as sdk from "@bmad/sdk";
import type { Dashboard } from "@bmad/sdk/live";
import { type UseQueryResult as Query, type UseQueryOptions, useQuery } from "@tanstack/react-query";
import { nameOf, type Place, planApi, projectApi } from "../place.js";
import { cache, type Key } from "./cache.js";
import { request } from "./request.js";

type Settings = Awaited<ReturnType<typeof sdk.readSettings>>;

function useGet<Result>(
  key: Key,
  path: string,
  options?: Pick<UseQueryOptions<Result>, "staleTime" | "gcTime" | "enabled" | "refetchInterval" | "select">,
): Query<Result> {
  return useQuery({ queryKey: [...key, path], queryFn: () => request<Result>("GET", path), ...options });
}

function usePlanPart<Result>(place: Place, ...parts: string[]): Query<Result> {
  return useGet(["plan", place.project], planApi(place, ...parts));
}

function useRunPart<Result>(project: string, ...parts: string[]): Query<Result> {
  return useGet(["runs", project], projectApi(project, "runs", ...parts));
}

export const useDashboard = (): Query<Dashboard> => useGet(["store"], "/dashboard");
export const useSettings = (): Query<Settings> => useGet(["settings"], "/settings");

/** The server starts each agent to answer, so the answer is kept for a while. */
export const useRuntimes = (project?: string): Query<sdk.RuntimesResult> =>
  useGet(["fixed"], project === undefined ? "/runtimes" : projectApi(project, "runtimes"), { staleTime: 60_000 });

export const useArchivedStreams = (project: string): Query<sdk.StreamSummary[]> =>
  useGet(["store"], `${projectApi(project, "streams")}?status=archived`);

export const useStream = (place: Place): Query<sdk.StreamDetail> =>
  useGet(["plan", place.project], planApi(place), { enabled: place.stream !== null });
export const useIsArchived = (place: Place): boolean => useStream(place).data?.status === "archived";

/** To watch every file of every worktree would cost too much, so the page asks for as long as it shows one. */
export const useWorktree = (place: Place): Query<sdk.StreamDetail["git"]["worktree"]> =>
  useGet(["plan", place.project], planApi(place, "worktree"), { refetchInterval: 2000 });

/** Runs and conversations know their stream by its name, which others may have had before it and after. */
function useOwnWork(place: Place): { named: Place; isOwn: (work: { startedAt: string }) => boolean } {
  const { createdAt = "", archivedAt } = useStream(place).data ?? {};
  return {
    named: { ...place, stream: nameOf(place) },
    isOwn: ({ startedAt }) => startedAt >= createdAt && startedAt <= (archivedAt ?? startedAt),
  };
}

export const useStatus = (place: Place): Query<sdk.StatusResult> => usePlanPart(place, "status");
export const useChecks = (place: Place): Query<sdk.CheckResult> => usePlanPart(place, "checks");
export const useTrace = (place: Place): Query<sdk.TraceResult> => usePlanPart(place, "trace");
export const useStory = (place: Place, id: string): Query<sdk.StoryDetail> => usePlanPart(place, "stories", id);
export const useInstructions = (place: Place): Query<{ instructions: sdk.Instruction[] }> =>
  usePlanPart(place, "instructions");
export const useStale = (place: Place): Query<sdk.StaleResult> => usePlanPart(place, "stale");
export const useRecentImpact = (place: Place, since: string): Query<sdk.RecentImpact> =>
  useGet(
    ["plan", place.project],
    `${planApi(place, "impact", "recent")}${since && `?${new URLSearchParams({ since })}`}`,
  );
export const useArtifacts = (place: Place): Query<sdk.Artifact[]> => usePlanPart(place, "artifacts");

export const useArtifact = (place: Place, path: string): Query<sdk.ArtifactContent> =>
  usePlanPart(place, "artifacts", ...path.split("/"));

export function useRuns(place: Place): Query<{ runs: sdk.RunSummary[] }> {
  const { named, isOwn } = useOwnWork(place);
  return useGet(["runs", place.project], planApi(named, "runs"), {
    select: ({ runs }) => ({ runs: runs.filter(isOwn) }),
  });
}

export const useRun = (project: string, run: string): Query<sdk.RunView> => useRunPart(project, run);
export const useReport = (project: string, run: string): Query<{ markdown: string }> =>
  useRunPart(project, run, "report");

/** No event tells of the files that an agent writes, so while it `isWorking` the page asks. */
export const useDiff = (project: string, run: string, task: string, isWorking: boolean): Query<{ diff: string }> =>
  useGet(["runs", project], projectApi(project, "runs", run, "tasks", task, "diff"), {
    refetchInterval: isWorking && 2000,
  });

export const useLog = (project: string, run: string, task: string): Query<{ entries: sdk.LogEntry[] }> =>
  useGet(["log", project, run, task], projectApi(project, "runs", run, "tasks", task, "logs"));

/** It is gone once the decision is made, and may be edited until then, in a folder that nothing watches. */
export const useDecisionDocument = (
  project: string,
  run: string,
  decision: string,
  enabled: boolean,
): Query<{ content: string; digest: string }> =>
  useGet(["fixed"], projectApi(project, "runs", run, "decisions", decision, "document"), {
    staleTime: 0,
    gcTime: 0,
    refetchInterval: 1000,
    enabled,
  });

export function useChats(place: Place): Query<sdk.ConversationList> {
  const { named, isOwn } = useOwnWork(place);
  return useGet(["chats", place.project], planApi(named, "conversations"), {
    select: (list) => ({ ...list, conversations: list.conversations.filter(isOwn) }),
  });
}

/** After the first time, it asks only for the events that it lacks. */
export function useChat(id: string): Query<sdk.ConversationHistory> {
  const queryKey: Key = ["chat", id];
  return useQuery({
    queryKey,
    async queryFn() {
      const known = cache.getQueryData<sdk.ConversationHistory>(queryKey)?.events ?? [];
      const path = `/conversations/${encodeURIComponent(id)}?after=${known.length}`;
      const latest = await request<sdk.ConversationHistory>("GET", path);
      return { ...latest, events: [...known, ...latest.events] };
    },
  });
}

export const useResources = (project: string): Query<sdk.ListResult> =>
  useGet(["resources", project], projectApi(project, "resources"));

export const useResource = (project: string, name: string, kind: string): Query<sdk.ShowResult> =>
  useGet(["resources", project], `${projectApi(project, "resources", name)}?${new URLSearchParams({ kind })}`);

export const useConfig = (project: string): Query<sdk.ConfigResult> =>
  useGet(["resources", project], `${projectApi(project, "config")}?explain=true`);
