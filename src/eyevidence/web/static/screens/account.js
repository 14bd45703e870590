// The user's own role and password.
import { post, session } from "../lib/api.js";
import { field, form } from "../lib/forms.js";
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

export async function account() {
  const secret = (name, autocomplete, minlength) =>
    h("input", { type: "password", name, autocomplete, minlength, required: true });
  const save = async ({ current, fresh, again }) => {
    if (fresh !== again) return h("p.notice.bad", t("passwords_differ"));
    Object.assign(session, await post("password", { current, new: fresh }));
    change.reset();
    return h("p.notice.good", t("password_changed"));
  };
  const change = form(
    { action: t("change_password"), save },
    h("input", { hidden: true, autocomplete: "username", value: session.user.name }),
    field(t("current_password"), secret("current", "current-password")),
    field(t("new_password"), secret("fresh", "new-password", 12), t("password_hint")),
    field(t("new_password_again"), secret("again", "new-password")),
  );
  const { name, role } = session.user;
  return h(
    "div.page.narrow.stack",
    h("h1", name),
    h("p", h("b", t(`role_${role}`)), " · ", t(`may_${role}`)),
    h("section.card.stack", h("h2", t("change_password")), change),
  );
}
