// A page's state lives in its address, so that it can be shared, bookmarked and reloaded.

// What mail, chat and advertising services add to a link. Any other key may be one of ours, mistyped.
const TRACKING = new RegExp(
  "^(?:(?:utm|mc|mtm|pk|hsa|ga|gad|vero|oly|mkt|at|ml|ck|sc|share|ref)_.*|_.*|.*(?:clid|clkid|braid|extid)" +
    "|igsh|igshid|si|ref|referrer|source|src|from|isappinstalled|openExternalBrowser" +
    "|spm|srsltid|epik|trk|gclsrc|rdt_cid|s_cid)$",
  "i",
);

/** A query string for plain values. Empty ones are left out; options become `option=NAME=VALUE`. */
export function queryOf({ options = {}, ...values }) {
  const filled = Object.entries(values).filter(([, value]) => value && String(value));
  const settings = Object.entries(options).map(([name, value]) => ["option", `${name}=${value}`]);
  return `?${new URLSearchParams([...filled, ...settings])}`;
}

/** The address of a page of the navigation, wherever the pages are hosted. */
export function pageAddress(name, values = {}) {
  const link = document.querySelector(`.masthead nav a[data-page="${name}"]`);
  return link.pathname + queryOf(values);
}

/** WeChat adds `from=timeline`, but `from=W` is more likely a slip for the discarder. */
const isTracking = (key, value) => TRACKING.test(key) && !(key === "from" && value.length <= "north".length);

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const settings = query.getAll("option").map((text) => text.split(/=(.*)/s));
  const options = Object.fromEntries(settings.map(([name, value = ""]) => [name, value]));
  query.delete("option");
  return { ...Object.fromEntries([...query].filter(([key, value]) => !isTracking(key, value))), options };
}

/** Rewrites the address. The links to the other pages carry the rules along. */
export function writeAddress(values) {
  // Browsers limit how often it may be rewritten.
  if (queryOf(values) !== location.search) history.replaceState(null, "", queryOf(values));
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.search = queryOf({ ruleset: values.ruleset, options: values.options });
  }
}
