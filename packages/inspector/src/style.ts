/** Over Tweakpane's own, whose greys are faint, whose rows are small for a finger and which shows no focus. */
export const STYLE = `
:host {
  all: initial;
  display: block;
  color-scheme: dark;
  color: #eef2f6;
  font: 12px/1.4 system-ui, sans-serif;
  --tp-base-background-color: #161c25;
  --tp-base-font-family: system-ui, sans-serif;
  --tp-base-shadow-color: transparent;
  --tp-base-border-radius: 0;
  --tp-blade-value-width: 56%;
  --tp-button-background-color: #343d4a;
  --tp-button-background-color-active: #55627a;
  --tp-button-background-color-focus: #434e5f;
  --tp-button-background-color-hover: #434e5f;
  --tp-button-foreground-color: #eef2f6;
  --tp-container-unit-size: 22px;
  --tp-container-foreground-color: #eef2f6;
  --tp-input-foreground-color: #eef2f6;
  --tp-label-foreground-color: #bcc6d2;
  --tp-monitor-background-color: transparent;
  --tp-monitor-foreground-color: #bcc6d2;
}
header, .tp-rotv { background: var(--tp-base-background-color); }
header { position: sticky; top: 0; z-index: 1; padding: 8px; }
form { display: flex; gap: 6px; align-items: center; }
form input, form span { flex: 1; min-width: 0; }
form input, form button {
  box-sizing: border-box;
  min-height: calc(var(--tp-container-unit-size) + 4px);
  padding: 0 8px;
  border: 1px solid #ffffff40;
  border-radius: 4px;
  background: #ffffff1a;
  color: inherit;
  font: inherit;
}
::placeholder { color: #bcc6d2; }
form button { cursor: pointer; }
p { margin: 6px 0 0; color: #bcc6d2; overflow-wrap: anywhere; }
p:empty { margin: 0; }
p[role=alert] { color: #ffb4a6; }
.tp-rotv { font-size: inherit; font-variant-numeric: tabular-nums; }
.tp-lblv_l { overflow-wrap: anywhere; }
.tp-sglv_i { text-align: right; }
.tp-sldv_k::after { background: #f2b52c; }
.tp-sldtxtv_t { flex: 1.3; }
.tp-fldv_b { font-weight: bold; }
.tp-fldv .tp-fldv > .tp-fldv_b { background: none; color: #93a0b0; font-weight: normal; }
.tp-fldv .tp-fldv > .tp-fldv_i { display: none; }
.tp-fldv .tp-fldv > .tp-fldv_c { padding-left: 0; }
:is(input, select, button, [tabindex]):focus-visible, .tp-ckbv_i:focus-visible + .tp-ckbv_w {
  outline: 2px solid #f2b52c;
  outline-offset: -2px;
}
/* Clear of the header, when the keyboard scrolls to it. */
input, select, button { scroll-margin-top: 96px; }
@media (pointer: coarse) {
  :host { font-size: 14px; --tp-container-unit-size: 32px; }
  /* Safari zooms in on smaller text. */
  form input, input.tp-txtv_i { font-size: 16px; }
}
`;
