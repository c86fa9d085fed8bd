// The parts that any component's template may use, without importing them.
export { default as Chance } from "./chance.js";
export { default as Findings } from "./findings.js";
export { default as Handout } from "./handout.js";
export * from "./icons.js";
export { DropDown, FieldInput, TextBox } from "./inputs.js";
export { default as LogLines } from "./log_lines.js";
export { default as Modal } from "./modal.js";
