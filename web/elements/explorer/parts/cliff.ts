import { css, html, type TemplateResult } from "lit";
import { puffinSvg } from "../../../platform/look";

/** A puffin tries the cliff. Without motion, it is shown where it ends up. */
export function cliff(flies: boolean, side: "left" | "right"): TemplateResult {
  return html`<svg class="cliff ${side} ${flies ? "made" : "missed"}" viewBox="0 0 160 120" aria-hidden="true">
    <path class="rock" d="M160 44H112l-5 13 3 12-7 14 2 13-6 24h61z"/>
    <path class="grass" d="M160 40h-47q-4 1-3 7l9-2 8 3 9-3 10 3 14-2z"/>
    <g class="bird">${puffinSvg(flies, 0, 0, 30)}</g>
    <path class="sea" d="M0 102q10-5 20 0t20 0 20 0 20 0 20 0 20 0 20 0 20 0v18H0z"/>
  </svg>`;
}

export const cliffStyles = css`
  .cliff {
    position: absolute; top: 32px; width: clamp(110px, 32%, 170px); pointer-events: none;
    border: 1px solid var(--pt-line); border-radius: var(--pt-radius); box-shadow: 0 4px 18px #0003;
    background: color-mix(in srgb, var(--pt-examined) 10%, var(--pt-paper));
    animation: visit 3.2s both;
  }
  .cliff.left { left: 40px; }
  .cliff.right { right: 16px; }
  .cliff .rock { fill: var(--pt-edge); }
  .cliff .grass { fill: var(--pt-class-4); }
  .cliff .sea { fill: color-mix(in srgb, var(--pt-examined) 55%, var(--pt-paper)); }
  .made .bird { transform: translate(134px, 26px); animation: soar 1.9s ease-in-out; }
  .missed .bird { transform: translate(80px, 96px); animation: flop 1.9s ease-in-out; }
  @keyframes visit { 0%, 100% { opacity: 0; } 6%, 90% { opacity: 1; } }
  @keyframes soar {
    0%, 12% { transform: translate(20px, 94px); }
    45% { transform: translate(62px, 46px) rotate(16deg); }
    78% { transform: translate(112px, 17px) rotate(8deg); }
  }
  @keyframes flop {
    0%, 12% { transform: translate(20px, 94px); }
    50% { transform: translate(62px, 58px) rotate(14deg); }
    64% { transform: translate(88px, 66px) rotate(-24deg); }
    88% { transform: translate(82px, 106px) rotate(-10deg); }
  }
`;
