// Writes to a case. Each names the version that the writer saw, so none overwrites another unseen.
import { post, view } from "../lib/api.js";
import { focus, h } from "../login/dom.js";
import { t } from "../login/language.js";
import { changes } from "./changes.js";

let lastSaved = null;

/** Once: the version from which the page should say what has just changed. */
export function takeSaved(id) {
  const saved = lastSaved?.id === id ? lastSaved : null;
  lastSaved = null;
  return saved;
}

/** After a conflict the same form may be sent again, unless it is `final`: a decision needs a new look. */
export function writer(page, { final = false } = {}) {
  let seen = page.query.version;
  return async (route, body) => {
    try {
      const saved = await post(`${page.path}/${route}`, { ...body, version: seen });
      return await showSaved(page, saved.version > seen ? seen : null);
    } catch (error) {
      if (error.code !== "stale") throw error;
      const { version } = await view(page.path);
      const [since, { number, author }] = [seen, version];
      const isNewer = number > since;
      const listed = isNewer && (await changes(page, since, number));
      if (!final) seen = number;
      // Behind a dialog the page can move on. A form on the page itself has to stay.
      if (document.querySelector("dialog[open]")) await page.redraw();
      const notice = h(
        "div.notice.caution.stack",
        h("p.strong", t(isNewer ? "stale" : "stale_decided", { author, version: number })),
        listed,
        h("p", t(final ? "stale_read_first" : "stale_save_again")),
      );
      throw Object.assign(error, { notice, isFinal: final });
    }
  };
}

export async function showSaved(page, since, tab = "assessment") {
  for (const open of document.querySelectorAll("dialog")) open.close();
  lastSaved = { id: page.id, since };
  history.replaceState(null, "", `#/case/${page.id}/${tab}`);
  await page.redraw();
  scrollTo(0, 0);
  focus(document.querySelector(".notices > *") ?? document.querySelector("h1"), {
    preventScroll: true,
  });
}
