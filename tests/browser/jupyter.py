"""Using JupyterLab or JupyterLite, through the commands of its menus."""


def command(page, name, **arguments):
    page.evaluate(
        "([name, given]) => jupyterapp.commands.execute(name, given).then(() => {})", [name, arguments]
    )


def wait_for_notebook(page, name):
    page.wait_for_function(
        """(name) => {
            const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
            return context?.path === name && context.session?.kernel?.status === "idle";
        }""",
        arg=name,
    )
    return page.locator(f'[id="{page.evaluate("jupyterapp.shell.currentWidget.id")}"]')


def run_after(page, index, source):
    """Runs a new cell, below the one at that index."""
    page.evaluate(
        """async ([index, source]) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.activeCellIndex = index;
            await jupyterapp.commands.execute("notebook:insert-cell-below");
            notebook.activeCell.model.sharedModel.setSource(source);
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        [index, source],
    )
