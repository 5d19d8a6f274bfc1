import { useEffect, useState } from "preact/hooks";
import { getJson } from "../../state/online/api";
import { type Request, useRequest } from "../online/request";

interface Pages<Page> {
  readonly pages: readonly Page[];
  readonly request: Request;
  /** Undefined at the end of the list. After a failure, it tries again. */
  readonly more?: () => void;
}

/** A list that the server gives a page at a time. `pathOf` gets the last page's `next`. */
export function usePages<Page extends { readonly next: string | null }>(
  pathOf: (after?: string) => string,
): Pages<Page> {
  const [pages, setPages] = useState<readonly Page[]>([]);
  const request = useRequest();
  const next = pages.at(-1)?.next;
  const more = (): void =>
    request.start(async (until) =>
      setPages([...pages, await getJson<Page>(pathOf(next ?? undefined), until)]),
    );
  useEffect(more, []);
  return {
    pages,
    request,
    more: next === null || request.busy || (!next && !request.failure) ? undefined : more,
  };
}
