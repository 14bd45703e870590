// What was edited between two versions, and what that did to the conclusions.
import { view } from "../lib/api.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

export async function changes(page, since, version) {
  const { edits, files, moved } = await view(`${page.path}/changes`, { since, version });
  return h(
    "ul.changes",
    edits.map((edit) => h("li", editLine(edit))),
    files.map((name) => h("li", h("b", t("edit_file")), " ", name)),
    moved.map(({ name, before, after }) => h("li", name, t("colon"), shift(before, after))),
    moved.length === 0 && h("li", t("nothing_moved")),
  );
}

export function editLine({ action, name, before, after, author, reason, lapsed }) {
  return [
    lapsed && h("b", t("edit_lapsed"), t("colon")),
    h("b", t(`edit_${action}`)),
    " ",
    name,
    (before || after) && t("colon"),
    shift(before, after),
    h("div.small", t("reason_by", { author, reason })),
  ];
}

function shift(before, after) {
  const arrow = [
    " ",
    h("span", { "aria-hidden": "true" }, "→"),
    h("span.unseen", t("became")),
    " ",
  ];
  return [before, before && after && arrow, after && h("b", after)];
}
