// What a scenario's title and source say of it.

/** What a title begins with: a story's criterion, a requirement, or neither where a request has no stories. */
export interface Label {
  story?: string;
  shows: string;
}

const DECLARATION =
  /^[ \t]*(?:(?:await )?(?:test|it)(?:\.(?:only|skip|fail|fixme|todo|each|for|concurrent))?\s*[(`"']|(?:async )?def test|func Test|#\[(?:\w+::)?test|@Test\b|\[(?:Fact|Theory|Test)\b)/gm;
const ASSERTION = /\b(?:assert|expect|should|raises)|\b(?:require|Assert)\.|\bt\.(?:Error|Fatal|Fail|assert)/;
const MOCK =
  /\.(?:route|routeFromHAR|routeWebSocket)\((?!\s*["'`]https?:\/\/(?!localhost|127\.|\*|\$))|\.setContent\(|\b(?:vi|jest)\.(?:mock|doMock|unstable_mockModule)\(|\bmock\.(?:module|method|patch)\b|\bmonkeypatch\.setattr\(|\bmocker\.patch\b|@patch\b/;
const COMMENT = /^\s*(?:\/\/|#(?!\[)|\/?\*).*$/gm;

/** As words, so that `1.2 AC3: …`, `test_1_2_ac3_…` and `Test1_2_AC3` read alike. */
function wordsOf(text: string): string {
  const words = text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
  return `${words.trim()} `.replace(/^(?:test ?)?(?:story ?)?/, "").replace(/\b(ac|n?fr) ?0*(?=\d)/g, "$1");
}

/** `titles` go from the outermost group to the test. The label may begin any of them, or be split between two. */
export function parseLabel(titles: readonly string[], stories: readonly string[]): Label | undefined {
  for (let from = titles.length - 1; from >= 0; from--) {
    const words = wordsOf(titles.slice(from).join(" "));
    const requirement = /^n?fr\d+[a-z]?(?= )/.exec(words)?.[0];
    if (requirement) return { shows: requirement.replace(/^n?fr/, (kind) => kind.toUpperCase()) };
    for (const story of stories) {
      const id = wordsOf(story);
      const criterion = words.startsWith(id) && /^ac\d+(?= )/.exec(words.slice(id.length))?.[0];
      if (criterion) return { story, shows: criterion.toUpperCase() };
    }
  }
  return undefined;
}

/** The source of the test with this title, up to the next test. `undefined` if the title is not written out there. */
export function sourceOf(text: string, title: string): string | undefined {
  const starts = [...text.matchAll(DECLARATION)].map(({ index }) => index);
  const parts = starts.map((start, at) => text.slice(start, starts[at + 1]).trim());
  const name = title.replace(/\[.*\]$/, "");
  const isNamed = (part: string): boolean => {
    const heading = part
      .split("\n", 3)
      .join("\n")
      .replace(/\\(?=["'`])/g, "");
    return /^["'`(]|^\s*[({]/.test(heading.split(name)[1] ?? "");
  };
  return parts.find(isNamed);
}

/** What stands before a file's first test, and so serves them all. */
export function sharedSource(text: string): string {
  return text.slice(0, text.search(DECLARATION) < 0 ? undefined : text.search(DECLARATION));
}

export function assertsSomething(source: string): boolean {
  return ASSERTION.test(source.replace(COMMENT, "").replace(/^.*\n/, (line) => line.replace(/(["'`]).*?\1/, "")));
}

/** The call that stands in for a part of the product. Another site, such as a payment service, may be stood in for. */
export function mockIn(source: string): string | undefined {
  return MOCK.exec(source.replace(COMMENT, ""))?.[0].replace(/^\.|\($/g, "");
}

/** Whether two sources differ only as a formatter would make them. */
export function isSameSource(a: string, b: string): boolean {
  const bare = (text: string): string => text.replace(COMMENT, "").replace(/[\s"'`,;(){}]/g, "");
  return bare(a) === bare(b);
}
