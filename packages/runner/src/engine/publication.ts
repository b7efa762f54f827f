/** How far a branch has got towards a pull request. A later run on the branch goes on from what the last one knew. */
export interface Publication {
  remote?: string;
  /** The branch's name on the remote, and that of the branch that it is to join. */
  branch?: string;
  base?: string;
  /** The commit that we last saw there. */
  pushed?: string;
  /** `null` where the remote has no forge that we know. Then `url` is where to open one by hand, with `body`. */
  number?: number | null;
  url?: string | null;
  body?: string | null;
  /** As we last set them. A person's later change holds until ours would differ. */
  title?: string;
  draft?: boolean;
  /** Given once a pull request was merged without the last of the work. `delivered` are the tasks of `run` that it had. */
  follows?: { url: string; run: string; delivered: string[] };
  /** How it ended. Only the result of a watch has it. */
  state?: "merged" | "closed";
  /** The keys of the feedback that has been answered. */
  answered?: string[];
  /** Why the last attempt did not get to its end. */
  problem?: { code: string; message: string; hint: string } | null;
}
