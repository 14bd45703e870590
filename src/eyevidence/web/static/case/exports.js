// Reports and records to take away. They name the patient only if asked to.
import { download, may, post, session } from "../lib/api.js";
import { action, choice, dialog } from "../lib/forms.js";
import { h } from "../login/dom.js";
import { language, t } from "../login/language.js";

export function exportButton(page) {
  if (!page.case.inputs.length) return null;
  const onclick = () => dialog(t("export_title", page.query), () => choices(page));
  return h("button", { type: "button", onclick }, t("export"));
}

function choices(page) {
  const alert = h("div", { role: "alert" });
  const named = choice("checkbox", "identified", t("identified"));
  const query = () => ({ ...page.query, lang: language, identified: named.firstChild.checked });
  const file = (text, route) =>
    action("button", text, () => download(`${page.path}/${route}`, query()), alert);
  const group = (title, ...buttons) => h("fieldset", h("legend", t(title)), h("div.row", buttons));
  const send = async () => {
    const { version, identified, lang } = query();
    await post(`${page.path}/fhir/send`, { version, identified }, { lang });
    return h("p.notice.good", t("sent"));
  };
  return [
    page.patientLine(),
    page.case.version.decision?.status !== "signed" && h("p.notice.caution", t("export_unsigned")),
    h("div", named, h("p.small", t("identified_hint"))),
    group(
      "physician_report",
      file("PDF", "reports/physician.pdf"),
      file("HTML", "reports/physician.html"),
      file("JSON", "reports/report.json"),
    ),
    group("tab_patient", file("PDF", "reports/patient.pdf"), file("HTML", "reports/patient.html")),
    group(
      "other_systems",
      file(t("fhir_bundle"), "fhir"),
      page.mayEdit && session.features.fhir && action("button", t("fhir_send"), send, alert),
      may("reviewer") && file(t("omop_tables"), "omop"),
    ),
    alert,
  ];
}
