// The links to the pages. On a phone they slide sideways, and More unfolds them all.

import { byId } from "./dom.js";

const links = document.querySelector(".masthead nav");
const more = byId("more");

const isUnfolded = () => more.ariaExpanded === "true";

function fit() {
  if (isUnfolded()) return;
  more.hidden = true; // its own room must not count
  more.hidden = links.scrollWidth <= links.clientWidth;
  const here = links.querySelector('[aria-current="page"]');
  if (here) links.scrollLeft = here.offsetLeft - links.offsetLeft - (links.clientWidth - here.clientWidth) / 2;
}

more.onclick = () => {
  more.ariaExpanded = !isUnfolded();
  fit();
};

// The menu of rulesets arrives later, and takes its share of the row.
new MutationObserver(fit).observe(byId("masthead-slot"), { childList: true });
addEventListener("resize", fit);
fit();
