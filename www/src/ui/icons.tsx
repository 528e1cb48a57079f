import type { JSX } from "preact";

/** Outlines on a 24 × 24 grid. */
const PATHS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  previous: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l8 6-8 6z",
  U: "M12 19V5M6 11l6-6 6 6",
  D: "M12 5v14M6 13l6 6 6-6",
  L: "M19 12H5M11 6l-6 6 6 6",
  R: "M5 12h14M13 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-4",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h4",
  restart: "M4 4v5h5M4.6 9A8 8 0 114 13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  paste: "M9 5H5v16h14V5h-4M9 3h6v4H9z",
  unfold: "M6 9l6 6 6-6",
  fold: "M6 15l6-6 6 6",
  file: "M3 6h6l2 2h10v11H3z",
  numbers: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  share: "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
  save: "M12 4v11M8 11l4 4 4-4M5 20h14",
  language: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type Props = {
  icon: IconName;
  label: string;
  onClick(): void;
  /** It keeps the focus, which `disabled` would drop in the middle of stepping by keyboard. */
  inert?: boolean;
  pressed?: boolean;
  primary?: boolean;
  testId?: string;
};

export function IconButton({
  icon,
  label,
  onClick,
  inert,
  pressed,
  primary,
  testId,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "icon primary" : "icon"}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={inert}
      data-testid={testId}
      onClick={inert ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
