import { dig, type Ecosystem, keysAt, textAt } from "./ecosystem.js";

function testOf(data: unknown, names: string[], dependencies: string[]): string | undefined {
  if (dig(data, "scripts", "test") !== undefined) return "composer test";
  if (dependencies.includes("pestphp/pest")) return "vendor/bin/pest";
  const configured = names.some((name) => name.startsWith("phpunit.xml"));
  return configured || dependencies.includes("phpunit/phpunit") ? "vendor/bin/phpunit" : undefined;
}

export const php: Ecosystem = {
  manifests: [/^composer\.json$/],
  async read({ names, read }, manifest) {
    const data: unknown = JSON.parse(await read(manifest));
    const dependencies = [...keysAt(data, "require"), ...keysAt(data, "require-dev")].filter((name) =>
      name.includes("/"),
    );
    return {
      language: "PHP",
      name: textAt(data, "name"),
      description: textAt(data, "description"),
      dependencies,
      setup: "composer install --no-interaction",
      test: testOf(data, names, dependencies),
      produces: dig(data, "bin") ? "cli" : textAt(data, "type") === "library" ? "library" : undefined,
    };
  },
};
