// Finds what the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";
import { basename } from "node:path";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import * as oldest from "./oldest_browsers.js";

const require = createRequire(import.meta.url);
const { api, css, javascript } = /** @type {any} */ (require("@mdn/browser-compat-data"));

// The plugin knows the globals, but cannot tell that `cards` is an array or `field` an element.
// So the newer members of these are refused by name, on any object.
const TYPES = [
  ...["Array", "String", "Map", "Set", "Object", "Promise"].map((name) => javascript.builtins[name]),
  ...["Element", "HTMLElement", "HTMLInputElement", "HTMLSelectElement"].map((name) => api[name]),
];

/**
 * @param {any} feature
 * @returns {any[][]} For each of the oldest browsers, the ways in which it has the feature.
 */
function supportOf({ __compat: { support } }) {
  return Object.entries(oldest.OLDEST).map(([browser, version]) =>
    [support[browser]].flat().filter((way) => !way.flags && parseFloat(way.version_added) <= version),
  );
}

/** @param {any} feature */
const isLacking = (feature) => supportOf(feature).some((ways) => ways.every((way) => way.prefix));

/** @param {any} feature */
const needsPrefix = (feature) =>
  supportOf(feature).some((ways) => ways.some((way) => way.prefix === "-webkit-") && ways.every((way) => way.prefix || way.partial_implementation));

const allowed = [...oldest.SUPPLIED, ...oldest.ASKED_FOR];
const newMembers = TYPES.flatMap((type) => Object.entries(type))
  .filter(([name, feature]) => /^[a-z]+$/i.test(name) && isLacking(feature) && !allowed.includes(name))
  .map(([name]) => name);

// The plugin takes a property as supported even if its prefixed twin is missing.
const NEED_PREFIX = Object.entries(css.properties)
  .filter(([name, feature]) => !name.startsWith("-") && needsPrefix(feature))
  .map(([name]) => name);

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [
    {
      plugins: { compat: require("eslint-plugin-compat") },
      linterOptions: { reportUnusedDisableDirectives: "off" },
      languageOptions: { ecmaVersion: 2022 },
      settings: { browsers: oldest.BROWSERSLIST, polyfills: allowed, lintAllEsApis: true },
      rules: {
        "compat/compat": "error",
        "no-restricted-syntax": [
          "error",
          ...[...new Set(newMembers)].map((name) => ({
            selector: `MemberExpression[property.name="${name}"], ObjectExpression > Property[key.name="${name}"]`,
            message: `One of the oldest supported browsers lacks ${name}.`,
          })),
          { selector: "StaticBlock, Literal[regex.pattern=/[(][?]<[=!]/]", message: "iOS 15 lacks this syntax." },
        ],
      },
    },
    { files: ["static/js/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  ],
});

/**
 * @param {string} code
 * @param {string} path
 * @returns {Promise<string[]>}
 */
export async function problemsOf(code, path) {
  if (path.endsWith(".js")) {
    const [{ messages }] = await eslint.lintText(code, { filePath: path });
    return messages.map(({ line, message }) => `${path}:${line} ${message}`);
  }
  const withFallback = Object.entries(oldest.STYLES_WITH_FALLBACK)
    .filter(([, sheets]) => sheets.includes(basename(path, ".css")))
    .map(([feature]) => feature);
  const allow = { features: [...oldest.DISPENSABLE_STYLES, ...withFallback], partialImplementation: true, prefix: true };
  const config = {
    plugins: ["stylelint-browser-compat"],
    rules: {
      "plugin/browser-compat": [true, { allow, browserslist: oldest.BROWSERSLIST }],
      // The plugin does not know these units.
      "unit-disallowed-list": withFallback.includes("at-rules.container") ? null : ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
      "property-disallowed-list": NEED_PREFIX.filter((name) => code.split(` ${name}:`).length > code.split(`-webkit-${name}:`).length),
    },
  };
  const { results } = await stylelint.lint({ code, config });
  return results[0].warnings.map(({ line, text }) => `${path}:${line} ${text}`);
}
