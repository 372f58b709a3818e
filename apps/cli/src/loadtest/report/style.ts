import { markup } from './html.ts';

export const STYLE = markup`<style>
:root { color-scheme: light dark; --page: #f5f5f2; --card: #fff; --ink: #1b1f24; --quiet: #5f6772; --rule: #e1e3e6;
  --good: #17753a; --bad: #c0271d; --warn: #946200; --s0: #1f6fd0; --s1: #e07b1a; --s2: #8d96a3 }
@media (prefers-color-scheme: dark) {
  :root { --page: #111418; --card: #1a1e24; --ink: #e7e9ec; --quiet: #9aa3ae; --rule: #2e343c;
    --good: #56c878; --bad: #ff7b70; --warn: #e6b450; --s0: #62a8ff; --s1: #f2a04e; --s2: #7c8694 }
}
* { box-sizing: border-box }
body { max-width: 72rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
h1 { margin: .1em 0 .3em; font-size: 2rem; line-height: 1.15 }
h2 { margin: 2rem 0 .6rem; font-size: 1.1rem }
p { margin: .4rem 0 }
.quiet, th, dt, .plot { color: var(--quiet) }
.good { color: var(--good) } .bad { color: var(--bad) }
.note, figure, .card, dl div { background: var(--card); border: 1px solid var(--rule); border-radius: 8px }
.note { padding: .55rem .8rem; border-left: 4px solid var(--warn); border-radius: 4px }
.note.failure { border-left-color: var(--bad) }
dl, .columns { display: grid; gap: .75rem; align-items: start }
dl { margin: 1.25rem 0 0; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)) }
dl div { padding: .6rem .8rem } dt { font-size: .85rem }
dd { margin: 0; font-size: 1.5rem; font-weight: 600 } dd small { font-size: .85rem; font-weight: 400 }
.columns { grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)) }
.card { padding: .2rem .8rem; overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: .4rem .7rem .4rem 0; text-align: left; vertical-align: top }
th { font-weight: 400; overflow-wrap: normal } th[scope=row] { width: 8rem }
.wide td { overflow-wrap: normal } .wide th { font-size: .85rem; vertical-align: bottom }
tr + tr { border-top: 1px solid var(--rule) }
figure { margin: 0; padding: .7rem 1.2rem .4rem .8rem }
figcaption, .keys { display: flex; flex-wrap: wrap; gap: 0 .5rem; align-items: baseline }
.keys { margin-left: auto; gap: 0 .8rem; font-size: .85rem }
.keys i { display: inline-block; width: .9rem; margin-right: .3rem; vertical-align: middle; border-top: 3px solid }
.plot { position: relative; height: 10rem; margin: 1rem 0 1.7rem 2.6rem; font-size: .78rem; white-space: pre }
.plot span { position: absolute }
.y { right: calc(100% + .45rem); translate: 0 -50% } .x { top: calc(100% + .3rem); translate: -50% }
svg { display: block; width: 100%; height: 100%; overflow: visible }
path { fill: none; stroke: currentColor; stroke-width: 1.75; stroke-linecap: round; stroke-linejoin: round;
  vector-effect: non-scaling-stroke }
rect { fill: var(--quiet); opacity: .11 }
.dots { stroke-width: 6 } .grid { color: var(--rule); stroke-width: 1 }
.limit { color: var(--bad); stroke-width: 1.25; stroke-dasharray: 4 4 } .keys .limit { border-top: 2px dashed }
.s0 { color: var(--s0) } .s1 { color: var(--s1) } .s2 { color: var(--s2) }
</style>`;
