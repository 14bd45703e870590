// A place to drop or choose files and folders. Each file keeps its path within its folder.
import { h } from "../login/dom.js";
import { t } from "../login/language.js";

/** `onfiles` is given `[path, File]` pairs. */
export function dropZone(onfiles) {
  const chooser = (text, attributes, kind) => {
    const onchange = () => {
      const files = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
      input.value = "";
      if (files.length) onfiles(files);
    };
    const input = h("input", { type: "file", hidden: true, onchange, ...attributes });
    return [h(kind, { type: "button", onclick: () => input.click() }, text), input];
  };

  async function ondrop({ dataTransfer }) {
    zone.classList.remove("over");
    const items = [...dataTransfer.items].filter((item) => item.kind === "file");
    // The items are emptied as soon as this handler yields.
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? within(entry) : [[file.name, file]];
    });
    const files = (await Promise.all(found)).flat();
    if (files.length) onfiles(files);
  }

  const zone = h(
    "div.drop",
    {
      ondrop,
      ondragover: () => zone.classList.add("over"),
      ondragleave: () => zone.classList.remove("over"),
    },
    h("p.strong", t("drop_here")),
    h("p.muted", t("drop_kinds")),
    h(
      "div.row",
      chooser(t("choose_files"), { multiple: true }, "button.primary"),
      chooser(t("choose_folder"), { webkitdirectory: true }, "button"),
    ),
  );
  return zone;
}

async function within(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const found = [];
  // A folder is listed a hundred entries at a time.
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;) {
    found.push(...(await Promise.all(batch.map(within))).flat());
  }
  return found;
}
