import { goTo } from "../../state/router";

// Verbatim: the browser's name for this kind of drag.
const hasFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

/** A file may be dropped on any screen, where the browser would otherwise leave the page to show it. */
export function acceptDrops(): void {
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    // The browser empties the list once the event is over.
    const files = [...(event.dataTransfer?.files ?? [])];
    goTo("import");
    // The import screen says so if it cannot be fetched.
    import("./import-screen").then(
      ({ takeAll }) => takeAll(files),
      () => undefined,
    );
  });
}
