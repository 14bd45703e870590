// A case's original files: adding more, setting one aside, and erasing the patient.
import { call, may } from "../lib/api.js";
import { dialog, field, form, reasonField } from "../lib/forms.js";
import { intake } from "../lib/intake.js";
import { table } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";
import { showSaved, writer } from "./saving.js";

export function files(page) {
  const row = ({ input }) =>
    [
      [input.name, input.excluded && h("div", h("span.badge.neutral", t("edit_exclude")))],
      h("span.whole", `${Math.ceil(input.size / 1000).toLocaleString("en")} kB`),
      input.version,
      page.mayEdit && [
        input.reading &&
          !input.excluded &&
          h(
            "button.compact",
            {
              type: "button",
              "aria-label": `${t("exclude")}: ${input.name}`,
              onclick: () => exclude(input, page),
            },
            t("exclude"),
          ),
      ],
    ].filter((cell) => cell !== false);
  const header = [t("name"), t("size"), t("version"), page.mayEdit && t("actions")].filter(Boolean);
  return h(
    "div.stack",
    table(t("tab_files"), header, page.case.files.map(row)),
    page.mayEdit && [
      h("h2", t("add_files")),
      intake(`${page.path}/files`, () => showSaved(page, page.query.version)),
    ],
    may("admin") &&
      h(
        "div.row",
        h("a.button", { href: `#/audit?case=${page.id}` }, t("case_log")),
        h("button.danger", { type: "button", onclick: () => erase(page) }, t("erase")),
      ),
  );
}

function exclude({ name }, page) {
  const write = writer(page);
  const save = ({ reason }) =>
    write("edits", { edits: [{ action: "exclude", file: name, reason }] });
  dialog(t("exclude"), (cancel) => [
    page.patientLine(),
    h("p.notice.neutral", name),
    h("p.muted", t("exclude_hint")),
    form(
      { draft: `${page.id} exclude ${name}`, action: t("save_version"), save, cancel },
      reasonField(),
    ),
  ]);
}

function erase(page) {
  async function save({ id }) {
    if (id.trim().toUpperCase() !== page.id) return h("p.notice.bad", t("erase_mismatch"));
    await call("DELETE", page.path);
    location.hash = "#/worklist";
  }
  dialog(t("erase"), (cancel) => [
    page.patientLine(),
    h("p.notice.alert", t("erase_hint")),
    page.case.related.length > 0 &&
      h("p.notice.caution", t("erase_related", { ids: page.case.related.join(", ") })),
    form(
      { action: t("erase_for_good"), tone: "danger", save, cancel },
      field(t("erase_confirm", page), h("input", { name: "id", required: true })),
    ),
  ]);
}
