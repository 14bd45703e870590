// Users and their roles, and the tokens of programs and home monitors.
import { call, get, post, session } from "../lib/api.js";
import { action, dialog, field, form, select } from "../lib/forms.js";
import { clock, table } from "../lib/parts.js";
import { focus, h } from "../login/dom.js";
import { t } from "../login/language.js";

const roleChoices = () => ["viewer", "reviewer", "admin"].map((role) => [role, t(`role_${role}`)]);

export async function users({ redraw }) {
  const [people, tokens] = await Promise.all([get("users"), get("tokens")]);
  const alert = h("div", { role: "alert" });
  const refresh = async () => (await redraw(), focus(document.querySelector("h1")));
  const reveal = async (title, secret) => {
    await refresh();
    dialog(title, () => [h("p.secret", secret), h("p.muted", t("shown_once"))]);
  };
  const button = (key, name, work) =>
    action("button.compact", t(key), work, alert, { "aria-label": `${t(key)}: ${name}` });
  const confirmed = (key, name, content, work) => async () => {
    dialog(`${t(key)}: ${name}`, (cancel) =>
      form(
        { action: t(key), cancel, save: async (values) => (await work(values), cancel()) },
        content(),
      ),
    );
  };

  const userRow = ({ name, role, active }) => [
    name,
    t(`role_${role}`),
    t(active ? "active" : "disabled"),
    name !== session.user.name &&
      h(
        "div.row",
        button(
          "change_role",
          name,
          confirmed(
            "change_role",
            name,
            () => field(t("role"), select({ name: "role" }, roleChoices(), role)),
            (values) => call("PATCH", "users", { name, ...values }).then(refresh),
          ),
        ),
        button(
          "reset_password",
          name,
          confirmed(
            "reset_password",
            name,
            () => h("p", t("reset_hint")),
            async () =>
              reveal(t("password_of", { name }), (await post("users/reset", { name })).password),
          ),
        ),
        button(
          active ? "disable" : "enable",
          name,
          confirmed(
            active ? "disable" : "enable",
            name,
            () => active && h("p", t("disable_hint")),
            () => call("PATCH", "users", { name, active: !active }).then(refresh),
          ),
        ),
      ),
  ];
  const tokenRow = ({ id, label, user, case_id, expires }) => [
    label,
    user,
    case_id ? h("a", { href: `#/case/${case_id}` }, case_id) : t("all"),
    expires ? clock(expires) : t("never"),
    button(
      "revoke",
      label,
      confirmed(
        "revoke",
        label,
        () => h("p", t("revoke_hint")),
        () => call("DELETE", `tokens/${id}`).then(refresh),
      ),
    ),
  ];
  const addUser = async (values) =>
    reveal(t("password_of", values), (await post("users", values)).password);
  const addToken = async ({ label, user, days, case_id }) => {
    const { secret } = await post("tokens", {
      label,
      user,
      days: Number(days),
      case_id: case_id.trim() || null,
    });
    await reveal(t("token_of", { label }), secret);
  };
  const titles = (...keys) => keys.map((key) => t(key));
  const owners = people.filter(({ active }) => active).map(({ name }) => [name, name]);

  return h(
    "div.page.stack",
    h("h1", t("screen_users")),
    alert,
    h(
      "section.card.stack",
      table(
        t("screen_users"),
        titles("user_name", "role", "status", "actions"),
        people.map(userRow),
      ),
      h(
        "div.inline",
        form(
          { action: t("add_user"), save: addUser },
          field(t("user_name"), h("input", { name: "name", required: true, maxlength: 64 })),
          field(t("role"), select({ name: "role" }, roleChoices())),
        ),
      ),
      h(
        "div",
        roleChoices().map(([role, name]) => h("p.small", h("b", name), " · ", t(`may_${role}`))),
      ),
    ),
    h(
      "section.card.stack",
      h("h2", t("tokens")),
      h("p.muted", t("tokens_hint")),
      tokens.length > 0 &&
        table(
          t("tokens"),
          titles("label", "acts_as", "case", "expires", "actions"),
          tokens.map(tokenRow),
        ),
      h(
        "div.inline",
        form(
          { action: t("add_token"), save: addToken },
          field(t("label"), h("input", { name: "label", required: true, maxlength: 100 })),
          field(t("acts_as"), select({ name: "user", required: true }, [["", "–"], ...owners])),
          field(t("monitored_case"), h("input", { name: "case_id" })),
          field(
            t("days"),
            h("input", {
              name: "days",
              type: "number",
              min: 1,
              max: 3650,
              value: 365,
              required: true,
            }),
          ),
        ),
      ),
    ),
  );
}
