import { suite } from "./suite";

/** For tests that are mostly in 2D, which Chromium draws more cheaply without its emulated GPU. WebGL still works. */
export const flatSuite = (title: string, define: Parameters<typeof suite>[1]): void =>
  suite(title, define, { flags: ["--disable-gpu-compositing", "--disable-gpu-rasterization"] });
