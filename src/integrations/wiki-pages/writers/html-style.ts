export const STYLE = `
body { margin: 0; background: #fbf8f1; color: #24211c; font: 1.0625rem/1.55 Georgia, serif; }
main { max-width: 58rem; margin: auto; padding: 1rem 1.25rem 3rem; overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.2; }
h2 { overflow: hidden; margin-top: 1.75rem; padding-bottom: 0.2rem; border-bottom: 1px solid #d6cdb9; }
a { color: #8a2a1c; }
table { border-collapse: collapse; }
th, td { padding: 0.3rem 1.25rem 0.3rem 0; border-bottom: 1px solid #d6cdb9; text-align: left; }
li > p { margin: 0.2rem 0; }
pre { white-space: pre-wrap; }
blockquote { margin-left: 0; padding-left: 1rem; border-left: 3px solid #d6cdb9; }
.infobox { padding: 0 1rem; border: 1px solid #d6cdb9; background: #fff; font-size: 0.95rem; }
.infobox dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.3rem 1rem; }
.infobox dt { font-weight: bold; }
.infobox dd { grid-column: 2; margin: 0; }
.lineage { margin: 0; overflow-x: auto; }
@media (min-width: 46rem) { .infobox { float: right; width: 19rem; margin: 0 0 1rem 1.5rem; } }
`;
