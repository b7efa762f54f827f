import { captures, type Ecosystem, type Folder } from "./ecosystem.js";

function testOf({ names, descendants }: Folder, gems: string[]): string | undefined {
  if (names.includes(".rspec") || gems.some((gem) => gem.startsWith("rspec"))) return "bundle exec rspec";
  if (gems.includes("rails")) return "bundle exec rails test";
  const hasTests = descendants().some((path) => path.startsWith("test/"));
  return names.includes("Rakefile") && hasTests ? "bundle exec rake test" : undefined;
}

export const ruby: Ecosystem = {
  manifests: [/^Gemfile$/],
  async read(folder, manifest) {
    const gemspec = await folder.read(folder.names.find((name) => name.endsWith(".gemspec")) ?? "");
    const dependencies = [
      ...captures(await folder.read(manifest), /^[ \t]*gem[ (]+["']([^"']+)/gm),
      ...captures(gemspec, /\.add_\w*dependency[ (]+["']([^"']+)/g),
    ];
    return {
      language: "Ruby",
      name: captures(gemspec, /\.name\s*=\s*["']([^"']+)/g)[0],
      description: captures(gemspec, /\.summary\s*=\s*["']([^"']+)/g)[0],
      dependencies,
      // A React Native app has a Gemfile only to build for iOS.
      setup: dependencies.includes("cocoapods") ? undefined : "bundle install",
      test: testOf(folder, dependencies),
      produces: gemspec === "" ? undefined : "library",
    };
  },
};
