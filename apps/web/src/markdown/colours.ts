import "./colours.css";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { common, createLowlight } from "lowlight";
import type { ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";

/** Past this, colouring would hold up the page. */
const MAX_CHARACTERS = 50_000;

const lowlight = createLowlight(common);

/** The same text, in spans. `language` is a name or a file's extension; an unknown one is not guessed at. */
export function colour(language: string, code: string): ReactNode {
  if (code.length > MAX_CHARACTERS || !lowlight.registered(language)) return code;
  return toJsxRuntime(lowlight.highlight(language, code), { Fragment, jsx, jsxs }) as ReactNode;
}
