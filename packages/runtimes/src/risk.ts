import { resolve } from "node:path";
import { anyHolds, isEditable, mayRun, splitCommands } from "./permissions.js";
import type { PermissionRequest } from "./types.js";

export interface Risk {
  level: "low" | "medium" | "high";
  /** One sentence, for the person who decides. */
  reason: string;
}

const SECRET =
  /(?:^|[\s/"'=<])(?:\.env(?!\.(?:example|sample|template))|\.ssh|\.aws|\.gnupg|\.netrc|\.npmrc|credentials|id_(?:rsa|ecdsa|ed25519))\b|\.(?:pem|key)\b/;

const DANGERS: [pattern: RegExp, reason: string][] = [
  [/^(?:sudo|su|doas)\b/, "It runs as another user."],
  [
    /^(?:rm|rmdir|unlink|mv|truncate|shred|dd|mkfs)\b|^find\b.* -(?:delete|exec(?:dir)? (?:rm|mv))\b|^git(?: -C \S+)? (?:rm|mv)\b/,
    "It deletes, moves or overwrites files.",
  ],
  [
    /^git\b.* (?:push|clean|restore|reset --hard|checkout (?:--|\.)|branch -D)(?: |$)/,
    "It publishes or discards work.",
  ],
  [/^(?:curl|wget|ssh|scp|rsync|nc)\b|^(?:npm|pnpm|yarn|cargo) publish\b/, "It exchanges data with another machine."],
  [/^(?:kill|pkill|killall|shutdown|reboot)\b/, "It stops other programs."],
  [/^(?:eval|sh|bash|zsh)(?: -c\b|$)|^eval /, "It runs text as a program."],
];

const ONLY_LOOKS = [
  "cd",
  "pwd",
  "ls",
  "cat",
  "head",
  "tail",
  "wc",
  "grep",
  "git status",
  "git diff",
  "git log",
  "git show",
];

/** A guess from the request's words, to help a person decide. `folders` are the agent's own, its working folder first. */
export function assessRisk({ action, targets }: PermissionRequest, folders: readonly [string, ...string[]]): Risk {
  if (targets.some((target) => SECRET.test(target))) {
    return { level: "high", reason: "It may touch a key or a password." };
  }
  const paths = targets.map((target) => resolve(folders[0], target));
  switch (action) {
    case "read":
      return paths.every((path) => anyHolds(folders, path))
        ? { level: "low", reason: "It only reads the project." }
        : { level: "medium", reason: "It reaches outside the project." };
    case "edit":
      return editRisk(paths, folders);
    case "delete":
      return { level: "high", reason: "It deletes, empties or moves a file." };
    case "shell":
      return shellRisk(targets);
    case "web":
      return { level: "medium", reason: "It uses the network, and a page may hold instructions for the agent." };
    case "other":
      return { level: "medium", reason: "We do not know what this tool does." };
  }
}

function editRisk(paths: string[], folders: readonly string[]): Risk {
  if (paths.length === 0 || !paths.every((path) => anyHolds(folders, path))) {
    return { level: "high", reason: "It may change a file outside the project." };
  }
  if (!paths.every((path) => isEditable(folders, path))) {
    return { level: "high", reason: "It changes the settings of git or of an agent." };
  }
  return paths.every((path) => /\.(?:md|txt)$/i.test(path))
    ? { level: "low", reason: "It changes a document in the project." }
    : { level: "medium", reason: "It changes code or configuration in the project." };
}

function shellRisk(commandLines: string[]): Risk {
  // Substituted commands count too, and a wrapper, a variable or a folder before a program's name hides nothing.
  const commands = commandLines
    .flatMap((line) => splitCommands(line.replace(/\$\(|[()`]/g, ";")))
    .map((command) => command.replace(/^(?:(?:\w+=\S*|env|xargs|nohup|time|exec|do|then|-\S+)\s+)*(?:\S*\/)?/, ""));
  const danger = DANGERS.find(([pattern]) => commands.some((command) => pattern.test(command)));
  if (danger) return { level: "high", reason: danger[1] };
  const onlyLooks = (line: string): boolean => mayRun(ONLY_LOOKS, line) && !/>|--output/.test(line);
  return commandLines.length > 0 && commandLines.every(onlyLooks)
    ? { level: "low", reason: "It only looks at files." }
    : { level: "medium", reason: "It runs a program, which can do whatever you can." };
}
