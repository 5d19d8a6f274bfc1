import { t } from "../../core/messages";

/** One of the site's own files. Rejects with an error that says what to do: `offline`, if nothing answered. */
export async function fetchSiteText(url: string, offline: string): Promise<string> {
  const unreachable = (): never => {
    throw new Error(offline);
  };
  const response = await fetch(url).catch(unreachable);
  if (response.status === 404)
    throw new Error(t("The site has changed since this page was opened. Reload the page."));
  if (!response.ok)
    throw new Error(
      t("The site answered with error {status}. Try again in a while.", { status: response.status }),
    );
  return response.text().catch(unreachable);
}
