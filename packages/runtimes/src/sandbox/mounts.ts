import { anyHolds } from "../permissions.js";

/** One part of the file system that a sandboxed process sees. Whatever no mount covers is not there. */
export interface Mount {
  /** `scratch` is an empty folder that takes writes and forgets them. `hidden` is one that refuses them. */
  kind: "read" | "write" | "scratch" | "hidden";
  path: string;
  /** What is shown at `path`, if not the machine's own `path`. */
  source?: string;
}

const ISOLATION =
  "--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --proc /proc --dev /dev".split(" ");

/** Outer ones first. At one path, the later one wins. */
function inOrder(mounts: readonly Mount[]): Mount[] {
  const last = new Map(mounts.map((mount) => [mount.path, mount]));
  return [...last.values()].sort((a, b) => a.path.length - b.path.length);
}

/** What the process may do with the machine's own `path`. */
export function accessTo(mounts: readonly Mount[], path: string): "read" | "write" | undefined {
  const mount = inOrder(mounts).findLast((each) => anyHolds([each.path], path));
  return mount && !mount.source && (mount.kind === "read" || mount.kind === "write") ? mount.kind : undefined;
}

/** bubblewrap's arguments for a process with these mounts, no privileges, and a network and process table of its own. */
export function bubblewrapArguments(mounts: readonly Mount[], cwd: string): string[] {
  const ordered = inOrder(mounts);
  const mounting = ordered.flatMap(({ kind, path, source = path }) => {
    if (kind === "scratch" || kind === "hidden") return ["--tmpfs", path];
    return [kind === "read" ? "--ro-bind-try" : "--bind-try", source, path];
  });
  const sealed = [...ordered.filter(({ kind }) => kind === "hidden").map(({ path }) => path), "/"];
  return [...ISOLATION, ...mounting, ...sealed.flatMap((path) => ["--remount-ro", path]), "--chdir", cwd];
}
