// What the bundler makes of imports that are not TypeScript (see scripts/build/bundles.ts).

/** A module bundled on its own, as source text for `new Worker(URL.createObjectURL(...))`. */
declare module '*?worker' {
  const source: string;
  export default source;
}

/** A stylesheet with its imports resolved, as text for a shadow root. */
declare module '*.css?text' {
  const css: string;
  export default css;
}

/** A stylesheet that joins the page's own. */
declare module '*.css';

/** A font's address: a served file on our pages, a data URL in the embed. */
declare module '*.woff2' {
  const url: string;
  export default url;
}
