// An overview holds each failure's report as a template. A link shows one in its place.

const linkedFile = () => new URLSearchParams(location.hash.slice(1)).get("file");
const shownFile = linkedFile();
const report = document.getElementById(`file-${shownFile}`);

if (report) document.getElementById("overview").replaceWith(report.content);

// Starting afresh is simpler than taking a player apart, and keeps the browser's Back button.
addEventListener("hashchange", () => linkedFile() !== shownFile && location.reload());

export { shownFile };
