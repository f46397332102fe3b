// Runs in each page of JupyterLite. It adds the book's two commands, and has the site store it for use offline.

const DOWNLOAD = "Download";
const RESTORE = "Put the book's version back";

function addCommands(app) {
  const notebook = () => app.shell.currentWidget.context;
  app.commands.addCommand("booty:download", { label: DOWNLOAD, execute: () => notebook().download() });
  app.commands.addCommand("booty:restore", {
    label: RESTORE,
    async execute() {
      const { path } = notebook();
      const original = await fetch(new URL(`files/${encodeURI(path)}`, import.meta.url));
      if (!original.ok) return alert("The book has no notebook of this name.");
      if (!confirm(`${RESTORE}? Your changes to ${path} will be lost, unless you have downloaded it.`)) return;
      // Closed first, or it would be saved again. Without the reader's copy, JupyterLite opens the book's.
      notebook().model.dirty = false;
      app.shell.currentWidget.dispose();
      await app.serviceManager.contents.delete(path);
      location.reload();
    },
  });
}

// JupyterLite has no event for this.
while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 50));
addCommands(window.jupyterapp);

const runtime = JSON.parse(document.getElementById("jupyter-config-data").textContent).bootyRuntime;
const root = new URL("../", import.meta.url).href;
Object.assign(document.querySelector("script[data-language]").dataset, { root, runtime });
await import(`${root}${runtime}offline.js`);
