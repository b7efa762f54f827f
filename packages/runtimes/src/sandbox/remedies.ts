import { findProgram } from "../process/find-program.js";
import { readSettings } from "../settings-file.js";
import type { Environment } from "../types.js";

const INSTALLERS = {
  "apt-get": "apt-get install",
  dnf: "dnf install",
  pacman: "pacman -S",
  zypper: "zypper install",
  apk: "apk add",
};

const APPARMOR =
  "sudo apt-get install apparmor-profiles && " +
  "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && " +
  "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";

/** Each setting of the kernel that stops bubblewrap, at this value. */
const BLOCKERS = [
  { key: "kernel/apparmor_restrict_unprivileged_userns", value: "1", remedy: APPARMOR },
  { key: "kernel/unprivileged_userns_clone", value: "0", remedy: "sudo sysctl kernel.unprivileged_userns_clone=1" },
  { key: "user/max_user_namespaces", value: "0", remedy: "sudo sysctl user.max_user_namespaces=15000" },
];

export async function installRemedy(env: Environment): Promise<string> {
  for (const [program, command] of Object.entries(INSTALLERS)) {
    if (await findProgram(program, env)) return `Run \`sudo ${command} bubblewrap socat\`.`;
  }
  return "Install the packages bubblewrap and socat.";
}

export async function namespaceRemedy(kernel = "/proc/sys"): Promise<string> {
  for (const { key, value, remedy } of BLOCKERS) {
    if ((await readSettings(`${kernel}/${key}`)).trim() === value) return `Run \`${remedy}\`.`;
  }
  return "bubblewrap must be able to make user namespaces. For a container, start it with `--privileged`.";
}
