import { serveMcp } from "@bmad/mcp";
import manifest from "../../package.json" with { type: "json" };
import type { Context } from "../command.js";

export async function mcpCommand({ host }: Context): Promise<undefined> {
  serveMcp(host, { version: manifest.version, log: (message) => process.stderr.write(`${message}\n`) });
}
