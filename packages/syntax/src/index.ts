export { type Declaration, declarationsOf } from "./declarations.js";
export { type Language, languageOf } from "./languages.js";
export { loadParser } from "./load-parser.js";
export { ancestorsOf, childOf, descendantsOf, type Parse, type SyntaxNode, type SyntaxTree } from "./tree.js";
