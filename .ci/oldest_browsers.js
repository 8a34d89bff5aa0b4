// The oldest browsers that Skatwerk supports, and what it may use although one of them lacks it.
// static/js/start.js warns of older ones.
export const OLDEST = { safari_ios: 15, chrome: 90, firefox: 115 };
export const BROWSERSLIST = ["ios_saf 15.0-15.1", "chrome 90", "firefox 115"];

/** static/js/stand-ins.js supplies these. */
export const SUPPLIED = [
  ...["role", "ariaBusy", "ariaDisabled", "ariaExpanded", "ariaHidden", "ariaLabel", "ariaPressed"],
  ...["at", "findLast", "reportError", "requestSubmit", "submitter", "showModal", "HTMLDialogElement"],
];

/** Scripts ask whether these are there before they use them. */
export const ASKED_FOR = [
  ...["document.fullscreenEnabled", "document.fullscreenElement", "document.exitFullscreen", "requestFullscreen"],
  "navigator.wakeLock",
];

/** Finish that any page can do without, by MDN's name. */
export const DISPENSABLE_STYLES = [
  "properties.accent-color",
  "properties.overscroll-behavior",
  "properties.overscroll-behavior-y",
  "properties.rotate",
  "properties.scrollbar-width",
  "properties.-webkit-tap-highlight-color",
  "selectors.backdrop",
  "selectors.backdrop.dialog",
  "selectors.focus-visible",
  "selectors.fullscreen",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

const WITH_PLAIN_LAYOUT = ["pad", "review", "sheet", "table", "table-cards", "table-chat", "table-panels", "table-partners", "table-seats"];

/** Styles that can break a page, and the stylesheets that work without them. */
export const STYLES_WITH_FALLBACK = {
  "at-rules.container": WITH_PLAIN_LAYOUT,
  "properties.container": WITH_PLAIN_LAYOUT,
  "properties.container-type": WITH_PLAIN_LAYOUT,
  // There it only adjusts spacing, or hides what does no harm when shown.
  "selectors.has": [
    ...["controls", "desk", "figures", "importing", "layout", "league", "money"],
    ...["pad", "projector", "room", "sheet", "table-chat", "tables"],
  ],
  "selectors.open": ["projector"],
  "types.length.viewport_percentage_units_dynamic": ["base"],
};
