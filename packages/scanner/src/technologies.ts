export type ProjectType = "web-app" | "api" | "cli" | "library" | "mobile" | "monorepo" | "other";

/** A name, and the dependencies that give it away. Earlier rows win: Next.js is more telling than React. */
type Signs = [name: string, dependency: RegExp][];

export const FRAMEWORKS: [name: string, dependency: RegExp, type: ProjectType][] = [
  ["Expo", /^expo$/, "mobile"],
  ["React Native", /^react-native$/, "mobile"],
  ["Android", /^com\.android\.application$/, "mobile"],
  ["Next.js", /^next$/, "web-app"],
  ["Nuxt", /^nuxt$/, "web-app"],
  ["SvelteKit", /^@sveltejs\/kit$/, "web-app"],
  ["Remix", /^@remix-run\//, "web-app"],
  ["Astro", /^astro$/, "web-app"],
  ["Angular", /^@angular\/core$/, "web-app"],
  ["Rails", /^rails$/, "web-app"],
  ["Laravel", /^laravel\/framework$/, "web-app"],
  ["Symfony", /^symfony\/framework-bundle$/, "web-app"],
  ["Django", /^django$/, "web-app"],
  ["Electron", /^electron$/, "other"],
  ["Tauri", /^tauri$/, "other"],
  ["NestJS", /^@nestjs\/core$/, "api"],
  ["FastAPI", /^fastapi$/, "api"],
  ["Flask", /^flask$/, "api"],
  ["Spring Boot", /^(spring-boot|org\.springframework\.boot)/, "api"],
  ["Quarkus", /^(io\.)?quarkus/, "api"],
  ["Ktor", /^ktor-server/, "api"],
  ["ASP.NET Core", /^microsoft\.(net\.sdk\.web|aspnetcore)/, "api"],
  ["Gin", /\/gin-gonic\/gin$/, "api"],
  ["Echo", /\/labstack\/echo/, "api"],
  ["Fiber", /\/gofiber\/fiber/, "api"],
  ["chi", /\/go-chi\/chi/, "api"],
  ["Axum", /^axum$/, "api"],
  ["Actix Web", /^actix-web$/, "api"],
  ["Rocket", /^rocket$/, "api"],
  ["Sinatra", /^sinatra$/, "api"],
  ["Slim", /^slim\/slim$/, "api"],
  ["Vue", /^vue$/, "web-app"],
  ["Svelte", /^svelte$/, "web-app"],
  ["React", /^react$/, "web-app"],
  ["Express", /^express$/, "api"],
  ["Fastify", /^fastify$/, "api"],
  ["Hono", /^hono$/, "api"],
  ["Koa", /^koa$/, "api"],
  ["Cobra", /\/spf13\/cobra$/, "cli"],
  ["clap", /^clap$/, "cli"],
  ["Typer", /^typer$/, "cli"],
];

export const DATABASES: Signs = [
  ["PostgreSQL", /^(pg|postgres|postgresql|asyncpg|tokio-postgres)$|^psycopg|^npgsql|\/(pgx|lib\/pq)(\/|$)/],
  ["MySQL", /^(mysql2?|pymysql|mysqlclient|mysqlconnector)$|^mysql-connector|\/mysql$/],
  ["MongoDB", /^(mongodb|mongoose|mongoid|pymongo|motor|mongodb\.driver)$|mongo-driver|-mongodb$/],
  ["SQL Server", /^(mssql|mssql-jdbc)$|\.(sqlserver|sqlclient)$/],
  ["SQLite", /sqlite/],
  ["Redis", /^(redis|ioredis|jedis|stackexchange\.redis)$|\/go-redis/],
];

export const TEST_FRAMEWORKS: Signs = [
  ["Vitest", /^vitest$/],
  ["Jest", /^(jest|jest-expo|react-scripts)$/],
  ["Mocha", /^mocha$/],
  ["AVA", /^ava$/],
  ["Jasmine", /^jasmine(-core)?$/],
  ["JUnit", /^(junit|spring-boot-starter-test)/],
  ["TestNG", /^testng$/],
  ["Kotest", /^kotest/],
  ["xUnit", /^xunit/],
  ["NUnit", /^nunit/],
  ["MSTest", /^mstest/],
  ["RSpec", /^rspec/],
  ["Minitest", /^(minitest|rails)$/],
  ["Pest", /^pestphp\/pest$/],
  ["PHPUnit", /^phpunit\/phpunit$/],
  ["Playwright", /^@playwright\/test$/],
  ["Cypress", /^cypress$/],
];

/** Found by the names of their configuration files. */
export const TEST_CONFIGS: Signs = [
  ["Vitest", /^vitest\.config\./],
  ["Jest", /^jest\.config\./],
  ["Mocha", /^\.mocharc/],
  ["pytest", /^(pytest\.ini|conftest\.py)$/],
  ["RSpec", /^\.rspec$/],
  ["PHPUnit", /^phpunit\.xml/],
  ["Playwright", /^playwright\.config\./],
];

export const LIBRARIES: Signs = [
  ["Prisma", /^(prisma|@prisma\/client)$/],
  ["Drizzle", /^drizzle-orm$/],
  ["SQLAlchemy", /^sqlalchemy$/],
  ["Entity Framework Core", /entityframeworkcore/],
  ["GraphQL", /^graphql$/],
  ["Tailwind CSS", /^tailwindcss$/],
  ["Vite", /^vite$/],
  ["Tokio", /^tokio$/],
];

/** Found by file name. */
export const STYLE_TOOLS: Signs = [
  ["ESLint", /^(\.eslintrc|eslint\.config\.)/],
  ["Prettier", /^(\.prettierrc|prettier\.config\.)/],
  ["Biome", /^biome\.jsonc?$/],
  ["Ruff", /^\.?ruff\.toml$/],
  ["golangci-lint", /^\.golangci\./],
  ["rustfmt", /^\.?rustfmt\.toml$/],
  ["RuboCop", /^\.rubocop\.yml$/],
  ["PHP CS Fixer", /^\.php-cs-fixer/],
  ["EditorConfig", /^\.editorconfig$/],
  ["pre-commit", /^\.pre-commit-config\.yaml$/],
];

export const LANGUAGES: Signs = [
  ["TypeScript", /\.[cm]?tsx?$/],
  ["JavaScript", /\.[cm]?jsx?$/],
  ["Python", /\.py$/],
  ["Go", /\.go$/],
  ["Rust", /\.rs$/],
  ["Java", /\.java$/],
  ["Kotlin", /\.kt$/],
  ["C#", /\.cs$/],
  ["F#", /\.fs$/],
  ["Ruby", /\.rb$/],
  ["PHP", /\.php$/],
  ["Swift", /\.swift$/],
  ["Dart", /\.dart$/],
  ["Elixir", /\.exs?$/],
  ["C", /\.c$/],
  ["C++", /\.(cc|cpp|cxx)$/],
  ["Shell", /\.(ba)?sh$/],
];

/** The rows that any of `names` gives away, in the table's order. */
export function recognise<Row extends [string, RegExp, ...unknown[]]>(table: Row[], names: string[]): Row[] {
  const lowered = names.map((name) => name.toLowerCase());
  return table.filter(([, pattern]) => lowered.some((name) => pattern.test(name)));
}
