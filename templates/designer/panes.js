// The tabs at the top of the side: this document, the project, its tables and its records.

import { byId } from "./dom.js";

const tabs = [...byId("panes").children];

export function showPane(name) {
  for (const tab of tabs) {
    const isShown = tab.id === `${name}-tab`;
    tab.ariaSelected = isShown;
    tab.tabIndex = isShown ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = !isShown;
  }
}

tabs.forEach((tab, index) => {
  tab.onclick = () => showPane(tab.id.replace("-tab", ""));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((index + step) % tabs.length);
    next?.click();
    next?.focus();
  };
});
