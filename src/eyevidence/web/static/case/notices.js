// What a reader must know before reading on: what just changed, the signature, what files lack.
import { clock } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";
import { changes } from "./changes.js";
import { lacking } from "./lacking.js";
import { takeSaved } from "./saving.js";

export async function notices(page, tab) {
  const { summary, version, versions, problems, related, corrections } = page.case;
  const saved = takeSaved(page.id);
  const since = saved ? saved.since : page.readBefore;
  const signed = versions.findLast((each) => each.decision?.status === "signed");
  const isFirst = tab === "assessment";
  const toVersion = (number, text) =>
    h("a", { href: page.link(tab, { version: number === summary.version ? null : number }) }, text);
  return [
    saved && since === version.number && h("p.notice.info", t("nothing_new")),
    since &&
      since < version.number &&
      h(
        `section.notice.stack.${saved ? "info.saved" : "caution"}`,
        h(
          "h2",
          t(saved ? "saved_as" : "arrived", { version: version.number, author: version.author }),
        ),
        await changes(page, since, version.number),
      ),
    !page.isLatest &&
      h(
        "p.notice.caution",
        h("strong", t("old_version", { version: version.number })),
        " ",
        toVersion(summary.version, t("open_latest", { version: summary.version })),
      ),
    isFirst &&
      !(since && since < version.number) &&
      corrections > 0 &&
      h(
        "p.notice.neutral",
        t("has_edits", { count: corrections }),
        " ",
        h("a", { href: page.link("review") }, t("what_changed")),
      ),
    version.decision && isFirst && decided(version.decision),
    page.isLatest &&
      isFirst &&
      summary.urgent_version < summary.version &&
      h(
        "p.notice.bad",
        h("strong", t("still_urgent", { version: summary.urgent_version })),
        " ",
        toVersion(summary.urgent_version, t("open_version", { version: summary.urgent_version })),
      ),
    page.isLatest &&
      isFirst &&
      signed &&
      signed.number < version.number &&
      !version.decision &&
      h(
        "p.notice.neutral",
        t("signed_earlier", { version: signed.number }),
        " ",
        toVersion(signed.number, t("open_version", { version: signed.number })),
      ),
    isFirst &&
      related.length > 0 &&
      h(
        "p.notice.caution",
        t("related_cases"),
        " ",
        related.map((id) => [h("a", { href: `#/case/${id}` }, id), " "]),
      ),
    tab === "files" &&
      problems.length > 0 &&
      h(
        "section.notice.caution.stack",
        h("h2", t("problems")),
        h(
          "ul.changes",
          problems.map((problem) => h("li", problem)),
        ),
      ),
    page.mayEdit && (isFirst || tab === "files") && lacking(page, !isFirst),
  ];
}

export function decided({ status, by, at, comment }) {
  return h(
    `div.notice.${status === "signed" ? "good" : "bad"}`,
    h("p", h("strong", t(`${status}_by`, { name: by })), " · ", clock(at)),
    comment && h("p", comment),
  );
}
