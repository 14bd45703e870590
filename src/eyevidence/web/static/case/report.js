// The tabs that are a report's own blocks.
import { drawBlocks } from "../draw/blocks.js";
import { view } from "../lib/api.js";
import { focus, h } from "../login/dom.js";
import { t } from "../login/language.js";

const drawn = async (page, name) =>
  drawBlocks(await view(`${page.path}/${name}`, page.query), page.openSource);

export const assessment = (page) => drawn(page, "physician");
export const patientReport = async (page) => h("div.patient", await drawn(page, "patient"));
export const timeline = async (page) => h("div.timeline", await drawn(page, "timeline"));

export function contents(sheet) {
  const jump = (heading) => () => {
    heading.scrollIntoView();
    focus(heading);
  };
  const item = (text, target) =>
    h("li", h("button.quiet", { type: "button", onclick: jump(target) }, text));
  return h(
    "nav.contents.stack",
    { "aria-label": t("on_this_page") },
    h("p.notice.info", t("click_hint")),
    h("h2", t("on_this_page")),
    h(
      "ul",
      item(t("verdict"), sheet),
      [...sheet.querySelectorAll("h2")].map((each) => item(each.textContent, each)),
    ),
  );
}
