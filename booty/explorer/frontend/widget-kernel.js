// Tells whether a widget's kernel is "live", "cut" off for now, or "gone". One that is busy is live.

const ENDS = ["restarting", "autorestarting", "terminating", "dead"];

// Calls `changed` with each new state. JupyterLab has a session to ask; elsewhere only the widget knows.
export async function watchKernel(model, changed, signal) {
  const manager = model.widget_manager;
  const session = manager?.context?.sessionContext;
  const widget = await manager?.get_model?.(model.get("_id"));
  const kernel = session?.session?.kernel;
  let state = "live";

  function look() {
    const hasEnded = session && (session.session?.kernel !== kernel || !kernel || ENDS.includes(kernel.status));
    const isCut = kernel && kernel.connectionStatus !== "connected";
    const now = state === "gone" || hasEnded || widget?.comm_live === false ? "gone" : isCut ? "cut" : "live";
    if (now !== state) changed((state = now));
  }

  if (signal.aborted) return;
  model.on("comm_live_update", look);
  for (const each of session ? [session.statusChanged, session.kernelChanged, session.connectionStatusChanged] : []) {
    each.connect(look);
    signal.addEventListener("abort", () => each.disconnect(look));
  }
  look();
}
