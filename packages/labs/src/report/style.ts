export const STYLE = `
:root { color-scheme: light; font: 17px/1.5 system-ui, sans-serif; color: #1c2430; background: #f4f5f7; }
body { margin: 0; }
main { max-width: 1120px; margin: 0 auto; padding: 2rem 1rem 3rem; }
h1 { margin: 0; font-size: 2.1rem; line-height: 1.2; }
h2 { margin: 2.2rem 0 0.7rem; font-size: 1.3rem; }
h2.chart { margin: 0; font-size: 1.05rem; }
p { margin: 0.4rem 0; }
header { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; align-items: center; }
.quiet, .bound { color: #566070; font-size: 0.88rem; font-weight: 400; }
.card { margin: 0.8rem 0; padding: 1rem 1.2rem; background: white; border: 1px solid #dde1e7; border-radius: 10px; break-inside: avoid; overflow-x: auto; }
.question { font-size: 1.2rem; font-weight: 600; }
.warning { background: #fff8e6; border-color: #e6c66a; }
.badge { display: inline-block; padding: 0.1rem 0.7rem; border-radius: 1rem; font-size: 0.88rem; font-weight: 600; background: #e4e7ec; }
.badge.pass { background: #d9f2e5; color: #14613f; }
.badge.fail { background: #fbe0e0; color: #a01f1f; }
.badge.inconclusive { background: #fdeec2; color: #6e4e00; }
.arms { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(260px, 1fr); }
.arms svg { display: block; width: 100%; }
.arm-name { margin: 0.5rem 0 0 3.7rem; font-weight: 600; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin: 0.2rem 0 0; padding: 0; list-style: none; font-size: 0.88rem; }
.legend i { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.4em; border-radius: 2px; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; min-width: 640px; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.6rem; text-align: left; vertical-align: top; border-top: 1px solid #eceef2; overflow-wrap: anywhere; }
thead th, thead td { border: 0; }
thead td { width: 36%; }
th[scope='row'] { font-weight: 400; }
th[scope='rowgroup'] { padding-top: 0.9rem; border-top: 0; }
.met .bound { color: #14613f; }
.missed { background: #fbe0e0; }
.missed b, .missed .bound { color: #a01f1f; }
.bound { margin-left: 0.6rem; }
.settings tbody, pre { font: 0.82rem/1.5 ui-monospace, monospace; }
pre { white-space: pre-wrap; }
summary { margin-top: 0.6rem; cursor: pointer; }
`;
