// Lints and type-checks every script that is not listed in unchecked_scripts.txt.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const LIST = ".ci/unchecked_scripts.txt";
// Pages must not see Node's types, so they and the tests are a project each.
const PROJECTS = ["tsconfig.json", "tests/tsconfig.json"];

const unchecked = readFileSync(LIST, "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

/**
 * @param {string} tool
 * @param {string[]} options
 * @returns {string} Its complaints.
 */
function run(tool, options) {
  const { status, stdout, stderr, error } = spawnSync(tool, options, { encoding: "utf8", maxBuffer: 2 ** 26 });
  if (error || stderr || (status !== 0 && !stdout)) throw error ?? new Error(`${tool} failed. ${stderr}`);
  return stdout;
}

/**
 * tsc reports on every file that is imported, so what it says of the listed ones is dropped here.
 * @param {string} project
 */
function typeErrors(project) {
  const errors = run("tsc", ["--project", project, "--pretty", "false"]).split(/\n(?! )/).filter(Boolean);
  // After a syntax error (TS1xxx) it checks no types anywhere, so those always count.
  return errors.filter((error) => /error TS1\d{3}:/.test(error) || !unchecked.includes(error.split("(")[0]));
}

const problems = [
  ...unchecked.filter((path) => !existsSync(path)).map((path) => `${LIST} names ${path}, which is gone.`),
  run("eslint", unchecked.flatMap((path) => ["--ignore-pattern", path])),
  ...new Set(PROJECTS.flatMap(typeErrors)),
].filter(Boolean);

console.log(problems.join("\n") || "The scripts pass.");
process.exitCode = problems.length ? 1 : 0;
