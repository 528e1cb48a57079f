/** The listing's lists as they are at a beat. Those that share their indices make one table. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { List } from "../engine/index.ts";
import { learnWords } from "./words.ts";

export function Lists({ lists }: { lists: List[] }): JSX.Element {
  return (
    <div class="lists" data-testid="lists">
      {lists.map((list, at) => (
        <Row key={list.name} list={list} hasIndices={hasIndices(list, lists[at + 1])} />
      ))}
    </div>
  );
}

function hasIndices({ look }: List, below: List | undefined): boolean {
  return look === "marbles" || (look === "numbers" && !below);
}

function Row({ list, hasIndices }: { list: List; hasIndices: boolean }): JSX.Element {
  const { name, look, length, first, items, busy, cursors } = list;
  const scroller = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = scroller.current;
    const item = row?.children[Math.min(busy[0] - first, items.length - 1)];
    if (!row || !(item instanceof HTMLElement)) return;
    // By whole items, so that the first in sight is not cut.
    const lead = row.clientWidth / 3;
    const left = item.offsetLeft - (lead - (lead % item.getBoundingClientRect().width));
    row.scrollTo({ left, top: item.offsetTop + item.offsetHeight - row.clientHeight });
  }, [list]);
  return (
    <div class={`list ${look}`}>
      <code>
        {name}
        {look === "tuples" && <small>{learnWords.value.items(length)}</small>}
      </code>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol ref={scroller} aria-label={name} tabIndex={0} data-more={first + items.length < length}>
        {items.map((item, offset) => {
          const at = first + offset;
          const here = cursors.filter(([, index]) => index === at).map(([cursor]) => cursor);
          return (
            <li key={at} class={busy[0] <= at && at < busy[1] ? "busy" : undefined}>
              <b key={item} data-item={item}>
                {item}
              </b>
              {hasIndices && (
                <small data-cursor={here[0]}>{here.length > 0 ? here.join(",") : at}</small>
              )}
            </li>
          );
        })}
        {length === 0 && <li class="small">{learnWords.value.empty}</li>}
      </ol>
    </div>
  );
}
