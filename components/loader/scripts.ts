// Adds scripts from the loader's own folder to the page.
declare const self: {
  trustedTypes?: { createPolicy<Rules>(name: string, rules: Rules): Rules };
};

const loader = document.currentScript as HTMLScriptElement;

/** The loader's query goes along, so that `?ver=2` renews every file. */
const addresses = {
  createScriptURL: (name: string): string => loader.src.replace(/[^/]*?(?=\?|$)/, `${name}.js`),
};
const policy = self.trustedTypes?.createPolicy('arcade-loader', addresses) ?? addresses;

/** Scripts are fetched side by side, and run in the order in which they were added. */
export function addScript(name: string): void {
  const src = policy.createScriptURL(name);
  // The page or another copy of the loader may have added it.
  if ([...document.scripts].some((script) => script.src === `${src}`)) return;
  const script = document.createElement('script');
  script.src = src;
  script.nonce = loader.nonce;
  script.async = false;
  script.onerror = () => console.error(`arcade-loader cannot load ${src}`);
  document.head.append(script);
}
