import { argument } from "./argument.js";
import { assignment } from "./assignment.js";
import { bound } from "./bound.js";
import { call } from "./call.js";
import { condition } from "./condition.js";
import { literal } from "./literal.js";
import type { Mutator } from "./mutator.js";
import { operator } from "./operator.js";
import { pattern } from "./pattern.js";
import { returnValue } from "./return-value.js";
import { thrownError } from "./thrown-error.js";

/** The likeliest to be killed come first. */
export const MUTATORS: readonly Mutator[] = [
  returnValue,
  thrownError,
  pattern,
  literal,
  bound,
  condition,
  assignment,
  call,
  argument,
  operator,
];
