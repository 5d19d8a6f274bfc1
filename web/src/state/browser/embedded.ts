/** Whether this is embed.html, the board for other sites' pages. A tag says so, since hosts rewrite addresses. */
export const isEmbedded = document.querySelector('meta[name="orrery-embed"]') !== null;
