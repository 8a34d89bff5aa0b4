// Checks every script and stylesheet that a browser gets, the older ones too.
import { readdirSync, readFileSync } from "node:fs";
import { problemsOf } from "./browser_rules.js";

const problems = [];
for (const folder of ["static", "templates"]) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = `${folder}/${name}`;
    if (/\.(js|css)$/.test(path)) problems.push(...(await problemsOf(readFileSync(path, "utf8"), path)));
  }
}
console.log(problems.join("\n") || "The oldest supported browsers have what is used.");
process.exitCode = problems.length ? 1 : 0;
