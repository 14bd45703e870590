// The audit log, the newest entry first, and a check of its chain.
import { get } from "../lib/api.js";
import { action } from "../lib/forms.js";
import { clock, english, table } from "../lib/parts.js";
import { h } from "../login/dom.js";
import { isWorded, t } from "../login/language.js";

const PAGE = 50;

export async function audit({ params }) {
  const ofCase = params.get("case");
  const entries = await get("audit", {
    case: ofCase,
    before: params.get("before"),
    limit: PAGE + 1,
  });
  const alert = h("div", { role: "alert" });
  const link = (text, query) =>
    h("a.button", { href: `#/audit?${new URLSearchParams(query)}` }, text);
  const kept = ofCase ? { case: ofCase } : {};

  async function verify() {
    const { ok, entries: count, head, fault } = await get("audit/verification");
    if (!ok) return h("p.notice.alert", h("strong", t("chain_broken")), " ", english(fault));
    return h(
      "div.notice.good.stack",
      h("p.strong", t("chain_holds", { count })),
      h("p", t("chain_head")),
      h("p.secret", head),
    );
  }

  const row = ({ number, at, actor, action: done, case_id: id, version, detail }) => [
    number,
    clock(at),
    actor,
    isWorded(`did_${done}`) ? t(`did_${done}`) : done,
    id && h("a.whole", { href: `#/audit?case=${id}` }, id),
    version,
    english(detail),
  ];
  const header = ["entry", "time", "who", "action", "case", "version", "detail"].map((key) =>
    t(key),
  );
  return h(
    "div.page.stack",
    h(
      "div.spread",
      h("h1", t("screen_audit"), ofCase && ` · ${ofCase}`),
      h(
        "div.row",
        ofCase && link(t("whole_log"), {}),
        action("button.primary", t("verify"), verify, alert),
      ),
    ),
    alert,
    h("div.card.flush", table(t("screen_audit"), header, entries.slice(0, PAGE).map(row))),
    h(
      "div.row",
      params.has("before") && link(t("newest"), kept),
      entries.length > PAGE && link(t("older"), { ...kept, before: entries[PAGE - 1].number }),
    ),
  );
}
