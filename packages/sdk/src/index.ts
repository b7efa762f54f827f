export { BmadError } from "@bmad/core";
