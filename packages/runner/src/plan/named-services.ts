// The architecture, or a story, asks for a service with a line such as `**Services:** postgres, redis`.
import type { Plan } from "@bmad/documents";

const SERVICES_LINE = /^[ \t>*_-]*services[*_]*:(.*)$/gim;
const PRESETS = { postgres: /\bpostgres(ql)?\b/i, redis: /\b(redis|valkey)\b/i };

export type PresetName = keyof typeof PRESETS;

const known = new WeakMap<Plan, PresetName[]>();

/** The presets that the plan names. A story's stay for all later ones, since its tests do. */
export function presetsNamedIn(plan: Plan): PresetName[] {
  const found = known.get(plan) ?? findPresets(plan);
  known.set(plan, found);
  return found;
}

function findPresets({ documents, stories }: Plan): PresetName[] {
  const texts = [
    ...(documents.architecture?.sections.map(({ prose }) => prose) ?? []),
    ...stories.flatMap(({ status, text, storyFile }) => (status === "dropped" ? [] : [text, storyFile?.text ?? ""])),
  ];
  // Plans also list their own services, as in "Services: auth, sessions (in Redis)". Only a bare name counts.
  const names = texts
    .flatMap((text) => [...text.matchAll(SERVICES_LINE)])
    .flatMap(([, list = ""]) => list.replace(/[*_`.]/g, "").split(/,|\band\b/))
    .filter((name) => /^\s*\w+(\s+\d+)?\s*$/.test(name));
  return (Object.keys(PRESETS) as PresetName[]).filter((preset) => names.some((name) => PRESETS[preset].test(name)));
}
