import { captures, type Ecosystem, type Folder } from "./ecosystem.js";

function languageOf({ descendants }: Folder, build: string): string {
  const kotlin = /kotlin\(|org\.jetbrains\.kotlin/.test(build) || descendants().some((path) => path.endsWith(".kt"));
  return kotlin ? "Kotlin" : "Java";
}

export const maven: Ecosystem = {
  manifests: [/^pom\.xml$/],
  async read(folder, manifest) {
    const text = (await folder.read(manifest)).replace(/<!--[\s\S]*?-->/g, "");
    const own = text.replace(/<(parent|dependencies|build|profiles)>[\s\S]*?<\/\1>/g, "");
    const [name] = captures(own, /<artifactId>([^<]+)/g);
    // A wrapper that was committed on Windows is not executable.
    const program = folder.names.includes("mvnw") ? "sh ./mvnw" : "mvn";
    return {
      language: languageOf(folder, text),
      name,
      description: captures(own, /<description>([^<]+)/g)[0],
      dependencies: captures(text, /<artifactId>([^<]+)/g).filter((artifact) => artifact !== name),
      // Maven and Gradle fetch what they need as they go, so there is nothing to set up.
      test: `${program} test -B`,
      workspace: text.includes("<modules>"),
    };
  },
};

export const gradle: Ecosystem = {
  manifests: [/^build\.gradle(\.kts)?$/, /^settings\.gradle(\.kts)?$/],
  async read(folder, manifest) {
    const { names, read } = folder;
    const build = await read(manifest);
    const settings = (await read("settings.gradle")) + (await read("settings.gradle.kts"));
    return {
      language: languageOf(folder, build),
      name: captures(settings, /rootProject\.name\s*=\s*["']([^"']+)/g)[0],
      dependencies: [...captures(build, /\bid[ (]+["']([\w.-]+)/g), ...captures(build, /["'][\w.-]+:([\w.-]+)[:"']/g)],
      test: `${names.includes("gradlew") ? "sh ./gradlew" : "gradle"} test`,
      workspace: /^\s*include\b/m.test(settings),
    };
  },
};
