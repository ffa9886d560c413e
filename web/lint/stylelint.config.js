// These rules hold the style sheets to the oldest browsers that the app supports. The packages are
// apart from those of web/code, so that a build does not download them.
import stylelint from "stylelint";

const browsers = ["safari >= 17", "ios_saf >= 17", "chrome >= 114", "edge >= 114", "firefox >= 125"];

// Some of the browsers know these properties only with -webkit- before them.
const prefixed = ["mask-image", "print-color-adjust", "text-size-adjust", "user-select"];

// Some of the browsers lack these features of MDN's data, and the page works without them.
const optional = [
  "at-rules.page", // The browser's own margins serve.
  "properties.-webkit-tap-highlight-color", // Only a browser that has it draws the highlight.
  "properties.accent-color", // A checkbox has the system's colour.
  "properties.field-sizing", // A field keeps its size.
  "properties.forced-color-adjust", // Safari forces no colours.
  "properties.resize", // iOS has no handle to drag.
  "properties.scrollbar-width", // ::-webkit-scrollbar stands in for it.
  "properties.text-wrap", // Lines are less even.
  "selectors.marker", // Safari can set only its colour and font.
  // Each engine has its own names for the parts of a control.
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-scrollbar",
  "selectors.-webkit-slider-thumb",
];

// These are the names that caniuse has for some of those, and for two that matter only with a mouse or a finger.
const optionalInCanIUse = [
  "css-paged-media",
  "css-resize",
  "css-scrollbar",
  "text-size-adjust",
  "css-touch-action",
  "css3-cursors-grab",
];

// The data cannot tell what else a rule declares. So this requires the twin of a prefixed property, and a flex
// or grid container for align-content, which works on a block only from Chrome 123 and Safari 17.4.
const ruleName = "jumpgame/companions";
const companions = stylelint.createPlugin(ruleName, () => (sheet, result) => {
  sheet.walkDecls((node) => {
    const need = (what, matches) => {
      if (!node.parent.some(matches)) {
        stylelint.utils.report({ ruleName, result, node, message: `${node.prop} needs ${what} in the same rule` });
      }
    };
    if (prefixed.includes(node.prop)) {
      const twin = `-webkit-${node.prop}`;
      need(`an equal ${twin}`, ({ prop, value }) => prop === twin && value === node.value);
    }
    if (["align-content", "place-content"].includes(node.prop)) {
      need("display: flex or grid", ({ prop, value }) => prop === "display" && /flex|grid/.test(value));
    }
  });
});

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features", companions],
  rules: {
    [ruleName]: true,
    "plugin/browser-compat": [
      true,
      {
        browserslist: browsers,
        allow: { prefix: false, features: [...optional, ...prefixed.map((name) => `properties.${name}`)] },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers, ignorePartialSupport: true, ignore: optionalInCanIUse },
    ],
    // Neither plugin sees nesting, or functions such as light-dark() and round(). Look a function up before adding it.
    "max-nesting-depth": 0,
    "function-allowed-list": "calc clamp color-mix env inset linear-gradient max min minmax repeat rgb var".split(" "),
  },
};
