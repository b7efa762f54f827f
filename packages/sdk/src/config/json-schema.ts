import * as z from "zod";
import { swarmConfigSchema } from "./schema.js";

/** `swarm.yaml` for editors, in draft 7, which is the one that YAML language servers know best. */
export function swarmJsonSchema(): z.core.JSONSchema.JSONSchema {
  const { $schema, ...schema } = z.toJSONSchema(swarmConfigSchema, {
    io: "input",
    target: "draft-7",
    override({ jsonSchema }) {
      // A section whose keys are all commented out is null, and we read that as empty.
      if (jsonSchema.type === "object") Object.assign(jsonSchema, { type: ["object", "null"], default: undefined });
    },
  });
  return { $schema, title: "swarm.yaml", description: "The configuration of bmad-swarm.", ...schema };
}
