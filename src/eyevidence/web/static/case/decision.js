// Sign-off and rejection of the version on the screen.
import { dialog, form, reasonField } from "../lib/forms.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";
import { writer } from "./saving.js";

export function decisionButtons(page) {
  const { version, problems, inputs } = page.case;
  if (!page.mayEdit || version.decision) return null;
  const open = (kind, route, key, tone) => () => {
    const write = writer(page, { final: true });
    dialog(t(`${kind}_title`, { version: version.number }), (cancel) => [
      page.patientLine(),
      h("p.muted", t(kind === "sign" && !inputs.length ? "sign_no_report" : `${kind}_hint`)),
      kind === "sign" &&
        problems.length > 0 &&
        h("p.notice.caution", t("sign_problems", { count: problems.length })),
      form(
        {
          draft: `${page.id} ${kind}`,
          action: t(kind),
          tone,
          cancel,
          save: ({ reason }) => write(route, { [key]: reason }),
        },
        kind === "sign" ? reasonField(t("comment_optional"), false) : reasonField(),
      ),
    ]);
  };
  return [
    h(
      "button",
      { type: "button", onclick: open("reject", "rejection", "reason", "danger") },
      t("reject"),
    ),
    h(
      "button.primary",
      { type: "button", onclick: open("sign", "sign-off", "comment", "primary") },
      t("sign"),
    ),
  ];
}
