// The server's HTTP routes. Each rejects with `ServerError`, or `ConnectionLost`.
import { t } from "../../core/messages";
import { ConnectionLost } from "./connection";
import { type Refusal, ServerError } from "./protocol";

export const apiAddress = (path: string): string => `api/v1/${path}`;

async function fetchRoute(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(apiAddress(path), init).catch(() => {
    throw new ConnectionLost(t("There is no connection to the server."));
  });
  if (response.ok) return response;
  const text = await response.text();
  // A proxy, or the server's own limits, may answer in plain words.
  if (!response.headers.get("content-type")?.includes("json"))
    throw new Error(
      t("The server refused that, with the status {status}. Try again in a moment.", {
        status: String(response.status),
      }),
    );
  const { code, message, reason, figure } = JSON.parse(text) as Refusal;
  throw new ServerError(code, message, reason, figure);
}

export const getText = async (path: string, signal?: AbortSignal): Promise<string> =>
  (await fetchRoute(path, { signal })).text();

export const getJson = async <Reply>(path: string, signal?: AbortSignal): Promise<Reply> =>
  (await fetchRoute(path, { signal })).json();

export async function postJson<Reply>(path: string, fields: object): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  return (await fetchRoute(path, { method: "POST", headers, body: JSON.stringify(fields) })).json();
}
